import { useState } from "preact/hooks";
import type { Taken } from "@/wire/mosaik";

const FADE_MS = 700;

/** Keeps removed pairs for as long as their line shows. */
export function useLeaving(): [Taken[], (taken: Taken) => void] {
  const [leaving, setLeaving] = useState<Taken[]>([]);
  function add(taken: Taken) {
    setLeaving((now) => [...now, taken]);
    setTimeout(() => setLeaving((now) => now.filter((each) => each !== taken)), FADE_MS);
  }
  return [leaving, add];
}
