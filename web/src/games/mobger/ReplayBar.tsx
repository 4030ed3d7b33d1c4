import { t } from "@/i18n";
import { IconButton, Slider, StatusLine, StepButtons } from "@/ui";
import { stepMs } from "./preferences";
import type { Playback } from "./usePlayback";

export function ReplayStatus({ playback, count }: { playback: Playback; count: number }) {
  const { flights = [], done = 0 } = playback.replay ?? {};
  const index = playback.flying ? done : done - 1;
  const n = flights[index]?.n;
  const place = { n, round: Math.floor(index / count) + 1, move: (index % count) + 1, moves: count };
  return <StatusLine icon="play">{n ? t("mobger.replay.move", place) : t("mobger.replay.start")}</StatusLine>;
}

export function ReplayBar({ playback }: { playback: Playback }) {
  if (!playback.replay) return null;
  const { flights, done, until } = playback.replay;
  const { seek, flying } = playback;
  const end = flights.length;
  // Stepping on in mid-flight lands that arrow first.
  const from = flying ? done + 1 : done;
  const running = until > done + 1;
  const toggle = () => (running ? seek(done, done + 1) : seek(done % end, end));
  return (
    <div class="mobger-replay">
      <StepButtons
        short
        size="small"
        at={from}
        length={end}
        onSeek={(move) => seek(move)}
        onForward={() => seek(from, Math.min(end, from + 1))}
        playing={running}
        onToggle={stepMs.value > 0 ? toggle : undefined}
      />
      <Slider
        label={t("mobger.replay.position")}
        hideLabel
        min={0}
        max={end}
        value={done}
        onChange={(move) => seek(move)}
      />
      <IconButton icon="close" size="small" label={t("mobger.replay.close")} onClick={playback.finish} />
    </div>
  );
}
