import { t } from "@/i18n";
import { IconButton } from "./Button";
import { useKeys } from "./hooks";
import { useKeyHelp } from "./keyHelp";

export interface StepButtonsProps {
  /** From 0 to `length`. */
  at: number;
  length: number;
  onSeek: (at: number) => void;
  /** Instead of `onSeek`, where one step forward is animated. */
  onForward?: () => void;
  playing?: boolean;
  /** Without it there is no Play button. */
  onToggle?: () => void;
  /** Leaves out the buttons for the two ends, where room is scarce. */
  short?: boolean;
  size?: "small";
}

/** The buttons and keys that go through a replay or a list of moves. */
export function StepButtons(props: StepButtonsProps) {
  const { at, length, onSeek, onForward, playing, onToggle, short, size } = props;
  const to = (wanted: number) => () => onSeek(Math.min(length, Math.max(0, wanted)));
  const [first, back, forward, last] = [to(0), to(at - 1), onForward ?? to(at + 1), to(length)];
  useKeys({
    ...{ ArrowLeft: back, ",": back, ArrowRight: forward, ".": forward },
    ...{ Home: first, End: last, Space: onToggle },
  });
  useKeyHelp([
    { keys: ["←", ","], label: t("ui.step.back") },
    { keys: ["→", "."], label: t("ui.step.forward") },
    { keys: [t("ui.keys.home")], label: t("ui.step.first") },
    { keys: [t("ui.keys.end")], label: t("ui.step.last") },
    ...(onToggle ? [{ keys: [t("ui.keys.space")], label: t("ui.step.toggle") }] : []),
  ]);
  const early = { size, disabled: at === 0 };
  const late = { size, disabled: at === length };
  return (
    <div class="step-buttons">
      {!short && <IconButton {...early} icon="first" label={t("ui.step.first")} onClick={first} />}
      <IconButton {...early} icon="chevronLeft" label={t("ui.step.back")} onClick={back} />
      {onToggle && (
        <IconButton
          size={size}
          variant="primary"
          icon={playing ? "pause" : "play"}
          label={t(playing ? "ui.step.pause" : "ui.step.play")}
          onClick={onToggle}
        />
      )}
      <IconButton {...late} icon="chevronRight" label={t("ui.step.forward")} onClick={forward} />
      {!short && <IconButton {...late} icon="last" label={t("ui.step.last")} onClick={last} />}
    </div>
  );
}
