import { useLayoutEffect, useRef } from "preact/hooks";

export interface KeyEntry {
  /** As printed on the keys. */
  keys: string[];
  label: string;
}

// Read only when the list opens, so that a screen's renders cost nothing here.
const sources = new Set<{ current: KeyEntry[] }>();

export const screenKeys = (): KeyEntry[] => [...sources].flatMap((source) => source.current);

/** Adds to the list that "?" opens, for as long as the caller is mounted. */
export function useKeyHelp(entries: KeyEntry[]): void {
  const latest = useRef(entries);
  latest.current = entries;
  useLayoutEffect(() => {
    sources.add(latest);
    return () => void sources.delete(latest);
  }, []);
}
