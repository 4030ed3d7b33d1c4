import { t } from "@/i18n";
import { StatusLine } from "@/ui";
import type { MobgerView } from "@/wire/mobger";
import { showHint } from "./preferences";

function winText({ clicks, mistakes, cheated }: MobgerView): string {
  const after = t("mobger.status.afterClicks", { count: clicks });
  const tally = mistakes === null ? after : t("mobger.status.andMistakes", { after, count: mistakes });
  return t(cheated ? "mobger.status.cheated" : "mobger.status.won", { tally });
}

function progressText({ clicks, sought, step, search, revealed }: MobgerView): string {
  if (revealed) return t("mobger.status.revealed", { n: revealed });
  if (clicks === 0) return t("mobger.status.ask", { count: sought });
  const state = t(clicks < sought ? "mobger.status.notYet" : "mobger.status.missed");
  if (!showHint.value || sought < 2 || search !== "solved") return state;
  const hint = step === null ? t("mobger.status.astray") : t("mobger.status.onCourse", { step, sought });
  return `${state} ${hint}`;
}

/** Blue on the way, red once the clicks are spent, green at the target. */
export function Status({ view }: { view: MobgerView }) {
  if (view.won) {
    return (
      <StatusLine tone="success" icon={view.cheated ? "warning" : "trophy"}>
        {winText(view)}
      </StatusLine>
    );
  }
  const spent = view.clicks >= view.sought;
  return (
    <StatusLine tone={spent ? "danger" : "info"} icon={spent ? "close" : "help"}>
      {progressText(view)}
      {view.search !== "solved" && ` ${t(`mobger.status.${view.search}`)}`}
    </StatusLine>
  );
}
