import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/i18n";
import {
  Badge,
  Button,
  classes,
  compact,
  NumberField,
  navigate,
  pickFiles,
  Section,
  Slider,
  Switch,
  TextField,
} from "@/ui";
import type { MobgerView } from "@/wire/mobger";
import { seedDraft } from "./editor/draft";
import { FrameFields } from "./FrameFields";
import {
  applied,
  arrowCount,
  chosenStepMs,
  MOST_CLICKS,
  next,
  nextSequence,
  type Settings,
  settingsOf,
  showFaces,
  showHint,
} from "./preferences";
import { ShareDialog } from "./ShareDialog";

interface PanelProps {
  id: string;
  view: MobgerView;
  newGame: ComponentChildren;
  onFiles: (files: File[]) => void;
}

export function Panel({ id, view, newGame, onFiles }: PanelProps) {
  const [sharing, setSharing] = useState(false);
  function edit() {
    seedDraft(view, view.arrows);
    navigate("/mobger/editor");
  }
  const clicks = nextSequence().clicks.length || next.value.clicks;
  return (
    <>
      <div class="mobger-tools">
        <Button icon="share" size="small" onClick={() => setSharing(true)}>
          {t("mobger.share.open")}
        </Button>
        <Button icon="import" size="small" onClick={() => pickFiles().then(onFiles)}>
          {t("mobger.import.open")}
        </Button>
        <Button icon="edit" size="small" onClick={edit}>
          {t("mobger.editor.open")}
        </Button>
      </div>
      <NextGame view={view}>{compact.value && newGame}</NextGame>
      <Section title={t("mobger.settings.display")} icon="eye">
        <Slider
          label={t("mobger.settings.step")}
          min={0}
          max={1000}
          step={20}
          value={chosenStepMs.value}
          format={(ms) => (ms ? `${ms} ms` : t("mobger.settings.still"))}
          onChange={(ms) => {
            chosenStepMs.value = ms;
          }}
        />
        <Switch
          label={t("mobger.settings.faces")}
          value={showFaces.value}
          onChange={(on) => {
            showFaces.value = on;
          }}
        />
        <Switch
          label={t("mobger.settings.hint")}
          value={showHint.value}
          disabled={Math.max(view.sought, clicks) < 2}
          onChange={(on) => {
            showHint.value = on;
          }}
        />
      </Section>
      {sharing && <ShareDialog id={id} view={view} onClose={() => setSharing(false)} />}
    </>
  );
}

/** The settings that wait for the next deal; orange while they differ from the running game. */
function NextGame({ view, children }: { view: MobgerView; children: ComponentChildren }) {
  const [wanted, running] = [next.value, settingsOf(view)];
  const { clicks, error } = nextSequence();
  const hasSequence = clicks.length > 0;
  const newSequence = hasSequence && clicks.join(" ") !== applied.value.sequence;
  const newClicks = !hasSequence && wanted.clicks !== running.clicks;
  const newBoard = (["width", "height", "fill", "wall"] as const).some((key) => wanted[key] !== running[key]);
  const pending = newSequence || newClicks || newBoard;
  const change = (part: Partial<Settings>) => {
    next.value = { ...next.peek(), ...part };
  };
  return (
    <Section
      title={t("mobger.settings.next")}
      icon="dice"
      class={classes("mobger-next", pending && "mobger-pending")}
      actions={pending && <Badge tone="warning">{t("mobger.settings.pending")}</Badge>}
    >
      <FrameFields value={wanted} running={running} onChange={change} />
      <Slider
        label={t("mobger.settings.fill")}
        min={30}
        max={80}
        step={5}
        value={wanted.fill}
        changed={wanted.fill !== running.fill}
        format={(fill) => t("mobger.settings.filled", { fill, arrows: arrowCount(wanted) })}
        onChange={(fill) => change({ fill })}
      />
      {!hasSequence && (
        <NumberField
          label={t("mobger.settings.clicks")}
          min={1}
          max={MOST_CLICKS}
          value={wanted.clicks}
          changed={newClicks}
          onChange={(count) => change({ clicks: count })}
        />
      )}
      <TextField
        label={t("mobger.settings.sequence")}
        placeholder={t("mobger.settings.sequenceExample")}
        autocomplete="off"
        maxLength={60}
        value={wanted.sequence}
        changed={newSequence}
        error={error}
        onChange={(sequence) => change({ sequence })}
      />
      {children}
    </Section>
  );
}
