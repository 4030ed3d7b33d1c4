import { useMemo, useRef, useState } from "preact/hooks";
import type { Flight } from "@/wire/mobger";
import type { Flying } from "./board/Flyer";
import { type Pose, posesBefore } from "./board/geometry";
import { stepMs } from "./preferences";

interface Show {
  flights: Flight[];
  /** How many of them have landed. */
  done: number;
  /** It flies on until this many have. */
  until: number;
  /** A replay stays when it has reached its end. */
  isReplay: boolean;
}

export type Playback = ReturnType<typeof usePlayback>;

/** Shows the flights that led to `final`, one after another. */
export function usePlayback(final: Pose[]) {
  const [show, setShow] = useState<Show | null>(null);
  const onEnd = useRef<() => void>();
  const animated = stepMs.value > 0;

  function finish() {
    const ended = onEnd.current;
    onEnd.current = undefined;
    setShow(null);
    ended?.();
  }

  function start(flights: Flight[], ended?: () => void) {
    onEnd.current = ended;
    if (stepMs.peek() > 0) setShow({ flights, done: 0, until: flights.length, isReplay: false });
    else finish();
  }

  function seek(done: number, until = done) {
    setShow((now) => now && { ...now, done: animated ? done : until, until });
  }

  const flight = show && show.done < show.until ? show.flights[show.done] : undefined;
  const flying: Flying | undefined =
    show && flight
      ? {
          flight,
          stepMs: stepMs.value,
          onLanded: () => {
            const done = animated ? show.done + 1 : show.until;
            if (done === show.until && !show.isReplay) finish();
            else seek(done, show.until);
          },
        }
      : undefined;
  const poses = useMemo(
    () => (show ? posesBefore(show.flights.slice(show.done), final) : final),
    [show, final],
  );

  return {
    poses,
    flying,
    /** In a paused replay, the flight that has just ended. */
    landed: show && !flying ? show.flights[show.done - 1] : undefined,
    replay: show?.isReplay ? show : null,
    start,
    finish,
    seek,
    startReplay: (flights: Flight[]) => setShow({ flights, done: 0, until: 0, isReplay: true }),
  };
}
