import { t } from "@/i18n";
import { Button, Section, settingsOpen } from "@/ui";
import { ownsPersonalBox, quitBox, showHostDialog } from "./hosting";
import { showJoinDialog } from "./Join";

/** Join for everyone; Host and Quit for the owner of a personal box. */
export function BoxButtons() {
  const open = (show: () => unknown) => () => {
    settingsOpen.value = false;
    show();
  };
  return (
    <div class="row">
      <Button icon="users" onClick={open(showJoinDialog)}>
        {t("tables.join.label")}
      </Button>
      {ownsPersonalBox() && (
        <>
          <Button icon="network" onClick={open(showHostDialog)}>
            {t("tables.host.label")}
          </Button>
          <Button icon="power" onClick={open(quitBox)}>
            {t("tables.quit.label")}
          </Button>
        </>
      )}
    </div>
  );
}

export default function BoxSettings() {
  if (!ownsPersonalBox()) return null;
  return (
    <Section title={t("tables.thisBox")} icon="screen">
      <BoxButtons />
    </Section>
  );
}
