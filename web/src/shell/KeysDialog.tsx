import { signal } from "@preact/signals";
import { t } from "@/i18n";
import { Dialog } from "@/ui/Dialog";
import { KeyList, Section } from "@/ui/display";
import { useKeys } from "@/ui/hooks";
import { screenKeys } from "@/ui/keyHelp";
import { toggleSound } from "@/ui/sound";

const isOpen = signal(false);

export function openKeys(): void {
  isOpen.value = true;
}

/** The keys that work on every screen, and the list of all that work on this one. */
export function KeysDialog() {
  useKeys({ "?": openKeys, m: toggleSound });
  if (!isOpen.value) return null;
  const close = () => {
    isOpen.value = false;
  };
  const here = screenKeys();
  const everywhere = [
    { keys: [t("ui.keys.escape")], label: t("shell.settings.title") },
    { keys: ["M"], label: t("shell.keys.sound") },
    { keys: ["?"], label: t("shell.keys.list") },
  ];
  return (
    <Dialog title={t("ui.keys.title")} size="small" onClose={close}>
      {here.length > 0 && <KeyList keys={here} />}
      <Section title={t("shell.keys.everywhere")}>
        <KeyList keys={everywhere} />
      </Section>
    </Dialog>
  );
}
