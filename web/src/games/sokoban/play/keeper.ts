import { ApiError, api, ensureSession, me, whenOnline } from "@/net";
import { preference } from "@/ui";
import type { Accepted, LevelView, Place, Position, Run } from "@/wire/sokoban";
import { API, levelUrl } from "../server";

// What the server has not confirmed yet stays in the browser, so a reload or an outage loses nothing.
const unsentPositions = () => preference<Record<string, Position>>(`sokoban.positions.${me.peek()?.id}`, {});
const unsentRuns = () => preference<(Run & { board: string })[]>(`sokoban.runs.${me.peek()?.id}`, []);

const SAVE_DELAY_MS = 1500;
const RETRY_MS = 3000;

const isPassing = (error: unknown) => error instanceof ApiError && [0, 429, 503].includes(error.status);

async function persistently<T>(send: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await send();
    } catch (error) {
      if (!isPassing(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      await whenOnline();
    }
  }
}

export async function openLevel(place: Place, signal: AbortSignal): Promise<LevelView> {
  await ensureSession();
  const unsent = unsentPositions().peek();
  const level = await api.get<LevelView>(levelUrl(place), { signal });
  return { ...level, position: unsent[level.board] ?? level.position };
}

let sending: Promise<unknown> = Promise.resolve();

/** Saves a level's position shortly after each change, and at once when the page is left. */
export function keepPosition(level: LevelView, current: () => Position) {
  const url = `${levelUrl({ collection: level.collection.id, number: level.number })}/positions/auto`;
  let timer: number | undefined;

  function flush() {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    const [unsent, position] = [unsentPositions(), current()];
    unsent.value = { ...unsent.peek(), [level.board]: position };
    const isLatest = () => unsent.peek()[level.board] === position;
    sending = sending
      .then(() => (isLatest() ? persistently(() => api.put(url, position)) : null))
      .catch(() => null) // the level is gone
      .then(() => {
        const { [level.board]: _sent, ...others } = unsent.peek();
        if (isLatest()) unsent.value = others;
      });
  }

  const controller = new AbortController();
  addEventListener("pagehide", flush, { signal: controller.signal });
  document.addEventListener("visibilitychange", flush, { signal: controller.signal });
  return {
    changed() {
      timer ??= window.setTimeout(flush, SAVE_DELAY_MS);
    },
    close() {
      flush();
      controller.abort();
    },
  };
}

export async function handIn(board: string, run: Run): Promise<Accepted> {
  const unsent = unsentRuns();
  const others = () => unsent.peek().filter((each) => each.board !== board || each.lurd !== run.lurd);
  unsent.value = [...others(), { ...run, board }];
  try {
    return await persistently(() => api.post<Accepted>(`${API}/boards/${board}/solutions`, run));
  } finally {
    unsent.value = others();
  }
}

let hasCaughtUp = false;

/** Hands in the solutions that an earlier visit could not. */
export async function catchUp(): Promise<void> {
  await ensureSession();
  if (hasCaughtUp) return;
  hasCaughtUp = true;
  await Promise.allSettled(unsentRuns().value.map(({ board, ...run }) => handIn(board, run)));
}
