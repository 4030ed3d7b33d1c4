import { type Signal, signal } from "@preact/signals";
import { t } from "@/i18n";
import { api } from "@/net/api";
import { outbox, randomKey } from "@/net/outbox";
import { ensureSession, me } from "@/net/session";
import { toast, toastError } from "./notices";
import { decodePreference, preference, readStored } from "./preference";

const ROUTE = "/api/drafts/{draft_name}";
const SAVE_DELAY_MS = 1000;

/** An editor's content. It is kept in the browser at once, and on the server shortly after. */
export class Draft<T extends object> {
  readonly content: Signal<T>;
  /** What was replaced as a whole, the latest first. */
  readonly earlier = signal<T[]>([]);
  /** `text` is the content that the server or the outbox has; `writer` names this browser. */
  private readonly synced;
  private readonly subject;
  private timer?: number;

  constructor(
    private readonly name: string,
    private readonly empty: T,
  ) {
    this.content = preference(`${name}.draft`, empty);
    this.synced = preference(`${name}.draftSynced`, { text: JSON.stringify(empty), revision: 0, writer: "" });
    this.subject = `draft.${name}`;
    const flush = () => this.timer !== undefined && this.save();
    globalThis.addEventListener?.("pagehide", flush);
    globalThis.document?.addEventListener("visibilitychange", flush);
  }

  set(content: T): void {
    this.content.value = content;
    this.timer ??= window.setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  /** Like `set`, but the present content goes among the earlier ones. */
  replace(content: T): void {
    const old = this.content.peek();
    const [oldText, text] = [JSON.stringify(old), JSON.stringify(content)];
    if (oldText === text || oldText === JSON.stringify(this.empty)) {
      this.set(content);
      return;
    }
    const others = this.earlier.peek().filter((each) => ![oldText, text].includes(JSON.stringify(each)));
    this.earlier.value = [old, ...others];
    this.content.value = content;
    this.save(oldText);
  }

  /** Sends what has changed here, and then takes what the server has. */
  sync = async (): Promise<void> => {
    this.forgetSyncIfLost();
    await ensureSession();
    this.save();
    await outbox.flush(this.subject);
    const before = this.synced.peek().text;
    const stored = await api.get(ROUTE, { path: { draft_name: this.name } });
    this.earlier.value = stored.earlier.map((text) => decodePreference(text, this.empty));
    const isWaiting = outbox.waiting("put", ROUTE).some(({ subject }) => subject === this.subject);
    if (isWaiting || JSON.stringify(this.content.peek()) !== before) return;
    // A box that was restored from a backup may have less than this browser.
    if (stored.revision < this.synced.peek().revision) {
      this.note({ text: "", revision: 0 });
      this.save();
    } else if (stored.content) {
      this.content.value = decodePreference(stored.content, this.empty);
      this.note({ text: JSON.stringify(this.content.peek()), revision: stored.revision });
    }
  };

  /** Content that is gone from the browser's storage is no edit, and must not replace the server's. */
  private forgetSyncIfLost(): void {
    const isLost = this.content.peek() === this.empty && readStored(`${this.name}.draft`) === null;
    if (isLost && this.synced.peek().text !== JSON.stringify(this.empty)) {
      this.note({ text: JSON.stringify(this.empty), revision: 0 });
    }
  }

  private note(change: Partial<typeof this.synced.value>): void {
    this.synced.value = { ...this.synced.peek(), ...change };
  }

  private save(replaces = ""): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const content = JSON.stringify(this.content.peek());
    const { text, revision: base } = this.synced.peek();
    if (!me.peek() || (content === text && !replaces)) return;
    const writer = this.synced.peek().writer || randomKey();
    const input = { path: { draft_name: this.name }, body: { content, base, writer, replaces } };
    this.note({ text: content, writer });
    outbox
      .send("put", ROUTE, input, { subject: this.subject, isReplaceable: !replaces })
      .then((saved) => {
        if (saved) this.note({ revision: saved.revision });
        if (!saved?.conflict) return;
        toast(t("ui.draft.conflict"), "warning");
        this.sync().catch(() => null); // only for the list of earlier drafts
      })
      .catch((refusal) => {
        this.note({ text: "" });
        toastError(refusal);
      });
  }
}
