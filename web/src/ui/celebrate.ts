import { animations } from "./appearance";
import { playSound } from "./sound";

const PIECES = 90;
const COLOURS = ["#e0553a", "#f2b134", "#3f9b6b", "#3b82c4", "#9163c7", "#f08fb0"];

const between = (low: number, high: number) => low + Math.random() * (high - low);

function throwPiece(layer: HTMLElement, index: number): Promise<unknown> {
  const piece = layer.appendChild(document.createElement("i"));
  const fromLeft = index % 2 === 0;
  piece.style.background = COLOURS[Math.floor(index / 2) % COLOURS.length] ?? "";
  piece.style.left = fromLeft ? "0" : "100%";
  const reach = between(8, 62) * (fromLeft ? 1 : -1);
  const timing = { duration: between(1900, 3000), delay: between(0, 250), fill: "both" } as const;
  const axis = `${between(-1, 1)} ${between(-1, 1)} 1`;
  piece.animate({ rotate: [`${axis} 0turn`, `${axis} ${between(2, 6)}turn`] }, timing);
  return piece.animate(
    [
      { translate: "0 0", easing: "cubic-bezier(.1, .7, .4, 1)" },
      { translate: `${reach * 0.8}vw ${-between(45, 95)}vh`, offset: 0.3, easing: "ease-in" },
      { translate: `${reach}vw 4vh` },
    ],
    timing,
  ).finished;
}

/** The fanfare and, if things may move, confetti. It takes no clicks and covers nothing for long. */
export function celebrate(): void {
  playSound("win");
  if (!animations.peek()) return;
  const layer = document.body.appendChild(document.createElement("div"));
  layer.className = "confetti";
  // A popover is drawn above dialogs; a frame later, so also above one that opens with the win.
  layer.popover = "manual";
  requestAnimationFrame(() => layer.showPopover?.());
  const flights = Array.from({ length: PIECES }, (_, index) => throwPiece(layer, index));
  void Promise.allSettled(flights).then(() => layer.remove());
}
