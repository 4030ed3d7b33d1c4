import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatClock, t } from "@/i18n";
import { Button, dialogOpen, navigate } from "@/ui";
import type { MosaikView } from "@/wire/mosaik";
import { AskCode } from "./dialogs/AskText";
import { pathOf } from "./runs";
import { gravityText } from "./Status";

/** Lies on the board before the start and during a pause. */
export function Cover({ view, turned, onStart }: { view: MosaikView; turned: boolean; onStart: () => void }) {
  const [asksCode, setAsksCode] = useState(false);
  const card = useRef<HTMLDivElement>(null);
  const covered = dialogOpen.value;
  useLayoutEffect(() => {
    if (!covered) card.current?.querySelector("button")?.focus();
  }, [covered]);

  const ready = view.phase === "ready";
  const name = view.single ? t("mosaik.daily.title") : t("mosaik.levelNumber", { level: view.level });
  return (
    <div class="mosaik-cover">
      <div class="mosaik-card" ref={card}>
        <h2>{ready ? name : t("mosaik.pause")}</h2>
        <p>
          <strong>{t("mosaik.task", { count: view.pairsLeft, time: formatClock(view.secondsLeft) })}</strong>
          <br />
          {gravityText(view.gravity, turned)}
        </p>
        <Button variant="primary" size="large" icon="play" onClick={onStart}>
          {ready ? t("mosaik.start") : t("mosaik.resume")}
        </Button>
        {ready && !view.single && (
          <Button variant="ghost" size="small" icon="key" onClick={() => setAsksCode(true)}>
            {t("mosaik.code.enter")}
          </Button>
        )}
      </div>
      {asksCode && (
        <AskCode
          code={view.code}
          onRun={(id) => navigate(pathOf(id), { replace: true })}
          onClose={() => setAsksCode(false)}
        />
      )}
    </div>
  );
}
