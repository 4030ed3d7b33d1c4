import { Fragment } from "preact";
import { formatNumber, LANGUAGE_NAMES, LANGUAGES, language, setLanguage, t } from "@/i18n";
import { animationChoice, animations, type Theme, theme } from "@/ui/appearance";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Section } from "@/ui/display";
import { Segmented, Slider, Switch } from "@/ui/fields";
import { toast } from "@/ui/notices";
import { NameForm } from "@/ui/prompts";
import { screenActions, screenSections, settingsOpen } from "@/ui/settings";
import { playSound, soundOn, volumes } from "@/ui/sound";
import { Slot } from "./Lazy";

function setter<T>(target: { value: T }) {
  return (value: T) => {
    target.value = value;
  };
}

export function LanguageSwitch({ hideLabel }: { hideLabel?: boolean }) {
  return (
    <Segmented
      label={t("shell.settings.language")}
      hideLabel={hideLabel}
      value={language.value}
      options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
      onChange={(value) => setLanguage(value).catch(() => toast(t("shell.loadFailed"), "danger"))}
    />
  );
}

function General() {
  return (
    <Section title={t("shell.settings.general")} icon="user">
      <NameForm onSaved={() => toast(t("shell.settings.nameSaved"), "success")} />
      <LanguageSwitch />
      <Segmented<Theme>
        label={t("shell.settings.theme")}
        value={theme.value}
        options={[
          { value: "system", label: t("shell.settings.system"), icon: "screen" },
          { value: "light", label: t("shell.settings.light"), icon: "sun" },
          { value: "dark", label: t("shell.settings.dark"), icon: "moon" },
        ]}
        onChange={setter(theme)}
      />
      <Switch
        label={t("shell.settings.animations")}
        value={animations.value}
        onChange={setter(animationChoice)}
      />
    </Section>
  );
}

function Audio() {
  return (
    <Section title={t("shell.settings.audio")} icon="sound">
      <Switch label={t("shell.settings.sound")} value={soundOn.value} onChange={setter(soundOn)} />
      {Object.entries(volumes).map(([bus, volume]) => (
        <Slider
          key={bus}
          label={t(`shell.settings.volume.${bus}`)}
          value={volume.value}
          min={0}
          max={100}
          step={5}
          disabled={!soundOn.value}
          format={(percent) => formatNumber(percent / 100, { style: "percent" })}
          onChange={(percent) => {
            volume.value = percent;
            if (volume !== volumes.music) playSound("select");
          }}
        />
      ))}
    </Section>
  );
}

export function SettingsDialog() {
  if (!settingsOpen.value) return null;
  const close = () => setter(settingsOpen)(false);
  const fromScreen = (slot: typeof screenSections) =>
    Object.entries(slot.value).map(([id, content]) => <Fragment key={id}>{content}</Fragment>);
  return (
    <Dialog
      title={t("shell.settings.title")}
      size="large"
      onClose={close}
      actions={
        <>
          {fromScreen(screenActions)}
          <Button variant="primary" icon="arrowLeft" onClick={close}>
            {t("ui.back")}
          </Button>
        </>
      }
    >
      <div class="settings">
        {fromScreen(screenSections)}
        <Slot name="settings">
          <General />
          <Audio />
        </Slot>
      </div>
    </Dialog>
  );
}
