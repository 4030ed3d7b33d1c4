import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { dialogOpen } from "./layers";

/** "Mod+Shift+z", "ArrowUp", "Space", "?". Mod is Ctrl or Command; a symbol's own Shift is left out. */
export function keyName(event: Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">) {
  const key = event.key === " " ? "Space" : event.key;
  const symbol = key.length === 1 && key.toLowerCase() === key.toUpperCase();
  return [
    (event.ctrlKey || event.metaKey) && "Mod",
    event.altKey && "Alt",
    event.shiftKey && !symbol && "Shift",
    key.length === 1 ? key.toLowerCase() : key,
  ]
    .filter(Boolean)
    .join("+");
}

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("textarea, select, input:not([type=checkbox], [type=radio], [type=range])")) return true;
  if (key === "Enter" || key === " ") return target.matches("button, a, input, summary");
  return /^(Arrow|Home|End|Page)/.test(key) && target.matches("[type=radio], [type=range]");
}

/** Keys of a screen, by `keyName`. They rest while a dialog is open or a focused control needs them. */
export function useKeys(
  bindings: Record<string, ((event: KeyboardEvent) => void) | undefined>,
  enabled = true,
) {
  const latest = useRef(bindings);
  latest.current = bindings;
  useLayoutEffect(() => {
    if (!enabled) return;
    const onKey = (event: KeyboardEvent) => {
      // Autofill sends key events without a key.
      if (!event.key || event.defaultPrevented || dialogOpen.peek() || belongsToControl(event)) return;
      const handler = latest.current[keyName(event)];
      if (!handler) return;
      event.preventDefault();
      handler(event);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [enabled]);
}

export interface Size {
  width: number;
  height: number;
}

/** `const [ref, size] = useElementSize()`; the size is 0 × 0 until `ref` has an element. */
export function useElementSize(): [(element: Element | null) => void, Size] {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const observer = useRef<ResizeObserver>();
  const ref = useCallback((element: Element | null) => {
    observer.current?.disconnect();
    if (!element) return;
    observer.current = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    observer.current.observe(element);
  }, []);
  return [ref, size];
}

/** Calls `onTick` every `milliseconds`; null pauses. */
export function useInterval(onTick: () => void, milliseconds: number | null): void {
  const latest = useRef(onTick);
  latest.current = onTick;
  useEffect(() => {
    if (milliseconds === null) return;
    const timer = setInterval(() => latest.current(), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
}
