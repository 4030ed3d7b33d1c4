import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { online } from "@/net";
import type { LineQuery } from "@/wire/monobusch";
import { follow } from "../server";

/** Stepping quickly through a game starts no search. */
const SETTLE_MS = 200;

export interface Search<T> {
  news?: T;
  error?: unknown;
  running: boolean;
}

/** Follows the search for `query`, or for nothing. Finished ones are remembered; `round` starts afresh. */
export function useEngine<T>(path: string, query: LineQuery | null, round = 0): Search<T> {
  const known = useRef(new Map<string, Search<T> & { round: number }>()).current;
  const [, render] = useState({});
  const key = query && JSON.stringify(query);

  useLayoutEffect(() => {
    if (!key) return;
    const before = known.get(key);
    if (before && !before.running && !before.error && before.round >= round) return;
    const controller = new AbortController();
    const update = (change: Partial<Search<T>>) => {
      if (controller.signal.aborted) return;
      known.set(key, { running: true, ...known.get(key), ...change, round });
      render({});
    };
    update({ running: true, error: undefined });
    const search = () =>
      follow<T>(path, query, controller.signal, (news) => update({ news })).then(
        () => update({ running: false }),
        (error) => update({ running: false, error }),
      );
    const timer = setTimeout(search, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [key, round, online.value]);

  return (key && known.get(key)) || { running: key !== null };
}
