import { useEffect, useRef, useState } from "preact/hooks";
import { formatClock, t } from "@/i18n";
import { announce, playSound, Stat, useInterval } from "@/ui";
import type { MosaikView } from "@/wire/mosaik";

const HURRY_SECONDS = 10;
const TICK_MS = 250;

interface Props {
  view: MosaikView;
  receivedAt: number;
  /** Asks the server, whose clock alone counts. */
  onZero: () => Promise<unknown>;
}

export function Clock({ view, receivedAt, onZero }: Props) {
  const running = view.phase === "playing";
  const left = () => Math.max(0, view.secondsLeft - (running ? (performance.now() - receivedAt) / 1000 : 0));
  const [, setTicks] = useState(0);
  const asking = useRef(false);
  useInterval(
    async () => {
      setTicks((ticks) => ticks + 1);
      if (left() > 0 || asking.current) return;
      asking.current = true;
      await onZero();
      asking.current = false;
    },
    running ? TICK_MS : null,
  );

  const seconds = Math.ceil(left());
  const hurry = running && seconds <= HURRY_SECONDS;
  useEffect(() => {
    if (hurry) playSound("tick");
    if (hurry && seconds === HURRY_SECONDS) announce(t("mosaik.hurry", { seconds }));
  }, [seconds]);

  const untimed = view.phase === "fun";
  return (
    <div class="mosaik-clock" style={{ "--left": untimed ? 0 : left() / view.seconds }}>
      <Stat
        label={t("mosaik.time")}
        value={untimed ? "∞" : formatClock(seconds)}
        tone={hurry ? "danger" : undefined}
      />
    </div>
  );
}
