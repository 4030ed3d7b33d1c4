import { computed, signal } from "@preact/signals";

/** An open dialog. One without `dismiss` needs an answer. */
export interface Layer {
  dismiss?: () => void;
}

export const layers = signal<Layer[]>([]);
export const topLayer = computed(() => layers.value.at(-1));
/** True while any dialog covers the screen. */
export const dialogOpen = computed(() => layers.value.length > 0);
