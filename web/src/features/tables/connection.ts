import { language } from "@/i18n";
import { ApiError, api, whenOnline } from "@/net";
import type { Command, EmoteShown, TableView } from "@/wire/tables";

type Loose<A> = A extends { type: infer Type } ? Partial<A> & { type: Type } : never;
export type Action = Loose<Command["action"]>;

export type Table<View = unknown, Move = unknown, Event = unknown> = Omit<
  TableView,
  "view" | "legal" | "events"
> & { view: View | null; legal: Move[]; events: Event[] };

export interface Listener {
  onView: (table: Table) => void;
  onEmote: (emote: EmoteShown) => void;
  onConnected: (connected: boolean) => void;
  onError: (error: unknown) => void;
}

type Frame =
  | TableView
  | EmoteShown
  | { type: "done"; id: number }
  | { type: "error"; id: number | null; status: number; error: { code: string; message: string } };

const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 3000;
const PING_MS = 10_000;

/** `late`: older than the known view. `jump`: its events do not lead on from the known view. */
export function placeOf(known: { seq: number } | undefined, next: { seq: number; since: number }) {
  if (known && next.seq < known.seq) return "late";
  if (known && next.seq === known.seq) return "same";
  return known?.seq === next.since ? "next" : "jump";
}

/** Keeps a socket to one table open. While there is none, moves and views go over HTTP. */
export class Connection {
  private socket: WebSocket | undefined;
  private hangUp = () => {};
  private isClosed = false;
  private lastId = 0;
  private readonly pending = new Map<number, (outcome: boolean | ApiError) => void>();
  private readonly path: string;

  constructor(
    code: string,
    private readonly listener: Listener,
  ) {
    this.path = `/api/tables/${encodeURIComponent(code)}`;
    void this.run();
  }

  close(): void {
    this.isClosed = true;
    this.hangUp();
  }

  /** False if the connection broke first; the next view then shows whether it counted. */
  async send(request: { seq: number; move: unknown } | { action: Action }): Promise<boolean> {
    const isMove = "move" in request;
    if (!this.socket) {
      this.show(await api.post<Table>(`${this.path}/${isMove ? "moves" : "actions"}`, request));
      return true;
    }
    const id = ++this.lastId;
    this.socket.send(JSON.stringify({ type: isMove ? "move" : "action", id, ...request }));
    const outcome = await new Promise<boolean | ApiError>((resolve) => this.pending.set(id, resolve));
    if (outcome instanceof ApiError) throw outcome;
    return outcome;
  }

  private show(table: Table): void {
    if (!this.isClosed) this.listener.onView(table);
  }

  private async run(): Promise<void> {
    for (let pause = FIRST_PAUSE_MS; !this.isClosed; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      try {
        // A request first: unlike a socket it renews the session, and says why it fails.
        this.show(await api.get<Table>(this.path));
        if (!this.isClosed && (await this.listen())) pause = FIRST_PAUSE_MS;
      } catch (error) {
        if (this.isClosed) return;
        this.listener.onError(error);
        if (error instanceof ApiError && [404, 422].includes(error.status)) return;
        await whenOnline();
      }
      // The jitter keeps a whole site from returning in the same instant.
      await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random())));
    }
  }

  /** Resolves when the socket ends, with whether it ever worked. */
  private listen(): Promise<boolean> {
    const origin = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${origin}${this.path}/socket?lang=${language.peek()}`);
    let hasHeard = true;
    return new Promise((resolve) => {
      // A dead network closes nothing, so silence after a ping counts as the end.
      const pings = setInterval(() => {
        if (!hasHeard) return this.hangUp();
        hasHeard = false;
        this.socket?.send('{"type":"ping","id":0}');
      }, PING_MS);
      this.hangUp = () => {
        clearInterval(pings);
        socket.onmessage = socket.onclose = null;
        socket.close();
        resolve(this.socket === socket);
        this.socket = undefined;
        for (const id of this.pending.keys()) this.settle(id, false);
        if (!this.isClosed) this.listener.onConnected(false);
      };
      socket.onclose = this.hangUp;
      socket.onmessage = ({ data }) => {
        hasHeard = true;
        const frame: Frame = JSON.parse(data);
        if (frame.type === "view" && !this.socket) {
          this.socket = socket;
          this.listener.onConnected(true);
        }
        this.read(frame);
      };
    });
  }

  private read(frame: Frame): void {
    if (frame.type === "view") this.show(frame);
    else if (frame.type === "emote") this.listener.onEmote(frame);
    else if (frame.type === "done") this.settle(frame.id, true);
    else if (frame.id)
      this.settle(frame.id, new ApiError(frame.status, frame.error.code, frame.error.message));
  }

  private settle(id: number, outcome: boolean | ApiError): void {
    this.pending.get(id)?.(outcome);
    this.pending.delete(id);
  }
}
