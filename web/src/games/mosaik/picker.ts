import { signal } from "@preact/signals";
import type { Stone } from "@/wire/mosaik";

export interface PickerHost {
  isOnBoard: (stone: Stone) => boolean;
  /** Resolves with whether the pair went. */
  take: (a: Stone, b: Stone, joker: boolean) => Promise<boolean>;
  onSelect: (stone: Stone | undefined) => void;
}

/**
 * Turns presses into pairs. Each press waits for the answer to the pair before it, so none is
 * lost, and each means what it would have meant on an instant connection.
 */
export class Picker {
  /** The selected stone, and those whose presses still wait. */
  readonly marked = signal<number[]>([]);
  readonly joker = signal(false);

  private selected: Stone | undefined;
  private waiting: Stone[] = [];
  private tail: Promise<void> = Promise.resolve();

  constructor(public host: PickerHost) {}

  readonly pick = (stone: Stone): Promise<void> => {
    this.waiting.push(stone);
    this.show();
    return this.enqueue(async () => {
      if (this.host.isOnBoard(stone)) await this.press(stone);
      this.waiting.shift();
    });
  };

  readonly toggleJoker = (): Promise<void> =>
    this.enqueue(() => {
      this.joker.value = !this.joker.peek();
    });

  readonly clear = (): Promise<void> =>
    this.enqueue(() => {
      this.selected = undefined;
      this.joker.value = false;
    });

  private async press(stone: Stone): Promise<void> {
    const first = this.selected && this.host.isOnBoard(this.selected) ? this.selected : undefined;
    if (first?.id === stone.id || first?.symbol !== stone.symbol) {
      this.selected = first?.id === stone.id ? undefined : stone;
      this.host.onSelect(this.selected);
    } else if (await this.host.take(first, stone, this.joker.peek())) {
      this.selected = undefined;
      this.joker.value = false;
    } else {
      this.selected = stone;
    }
  }

  private enqueue(job: () => void | Promise<void>): Promise<void> {
    this.tail = this.tail.then(job).then(() => this.show());
    return this.tail;
  }

  private show(): void {
    this.marked.value = [...(this.selected ? [this.selected] : []), ...this.waiting].map(({ id }) => id);
  }
}
