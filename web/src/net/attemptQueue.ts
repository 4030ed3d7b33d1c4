import { signal } from "@preact/signals";
import type { AttemptView } from "@/wire/server";
import { ApiError, api, isOffline } from "./api";
import { whenOnline } from "./connection";

export interface Attempt<View = unknown, Event = unknown> extends AttemptView {
  view: View;
  events: Event[];
}

export interface AttemptHandlers<View, Event> {
  /** An accepted move's events, just before the new view is rendered. */
  onEvents?: (events: Event[], attempt: Attempt<View, Event>, previous: Attempt<View, Event>) => void;
  /** A view that came without events: the first, or one after a conflict, outage or change of language. */
  onLoad?: (attempt: Attempt<View, Event>) => void;
  /** A refused move. */
  onError?: (error: unknown) => void;
}

/** A move, or a function that makes it from the view at the time it is sent (null sends nothing). */
export type MoveSource<View, Move> = Move | ((view: View) => Move | null);

/** Talks to one attempt, one request at a time, so that moves arrive in order and exactly once. */
export class AttemptQueue<View, Move, Event> {
  readonly attempt = signal<Attempt<View, Event> | undefined>(undefined);
  readonly error = signal<unknown>(undefined);
  readonly pending = signal(0);
  handlers: AttemptHandlers<View, Event> = {};

  private readonly path: string;
  private tail: Promise<unknown> = Promise.resolve();
  private conflicts = 0;

  constructor(id: string) {
    this.path = `/api/attempts/${encodeURIComponent(id)}`;
  }

  readonly reload = (): Promise<void> => this.enqueue(() => this.load());

  /** Resolves with the answer, or with null if the move was refused or overtaken. Never rejects. */
  readonly play = (move: MoveSource<View, Move>): Promise<Attempt<View, Event> | null> => {
    const conflictsWhenMade = this.conflicts;
    this.pending.value = this.pending.peek() + 1;
    return this.enqueue(async () => {
      try {
        // A move made before a conflict was meant for a position that no longer exists.
        return conflictsWhenMade === this.conflicts ? await this.send(move) : null;
      } catch (error) {
        this.handlers.onError?.(error);
        return null;
      } finally {
        this.pending.value -= 1;
      }
    });
  };

  private enqueue<T>(job: () => Promise<T>): Promise<T> {
    const result = this.tail.then(job);
    this.tail = result.catch(() => undefined);
    return result;
  }

  private async load(): Promise<void> {
    for (;;) {
      try {
        const attempt = await api.get<Attempt<View, Event>>(this.path);
        this.error.value = undefined;
        this.attempt.value = attempt;
        this.handlers.onLoad?.(attempt);
        return;
      } catch (error) {
        if (!isOffline(error)) {
          this.error.value = error;
          return;
        }
        await whenOnline();
      }
    }
  }

  private async send(source: MoveSource<View, Move>): Promise<Attempt<View, Event> | null> {
    const previous = this.attempt.peek();
    if (!previous) return null;
    const move = source instanceof Function ? source(previous.view) : source;
    if (move === null) return null;
    for (let resent = false; ; resent = true) {
      try {
        const answer = await api.post<Attempt<View, Event>>(`${this.path}/moves`, {
          seq: previous.seq,
          move,
        });
        this.attempt.value = answer;
        this.handlers.onEvents?.(answer.events, answer, previous);
        return answer;
      } catch (error) {
        if (error instanceof ApiError && error.status === 409)
          return this.recover(previous.seq, resent, error);
        if (!isOffline(error)) throw error;
        await whenOnline();
      }
    }
  }

  private async recover(seq: number, resent: boolean, error: ApiError): Promise<Attempt<View, Event> | null> {
    await this.load();
    const now = this.attempt.peek();
    if (!now || now.seq === seq) throw error;
    // One step ahead after a lost connection: the move arrived, and only its answer was lost.
    if (resent && now.seq === seq + 1) return now;
    this.conflicts += 1;
    return null;
  }
}
