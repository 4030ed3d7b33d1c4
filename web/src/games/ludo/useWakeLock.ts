import { useEffect } from "preact/hooks";

/** Keeps the screen on: no one touches the television, and a dozing phone stops the game. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    // Browsers offer it only on HTTPS and on the computer itself.
    if (!isWanted || !navigator.wakeLock) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // Hiding the tab releases the lock. A refusal, as on a low battery, needs no word.
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
