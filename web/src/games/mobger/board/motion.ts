import type { Direction } from "@/wire/mobger";
import { type Pose, vector } from "./geometry";

export interface Moment {
  /** Two places while the arrow leaves by one edge and enters by the other. */
  places: [number, number][];
  direction: Direction;
  /** From 0 on the board to 1 in full flight. */
  lift: number;
  /** Where it strikes the wall, and how far the spark has spread, from 0 to 1. */
  spark?: [number, number, number];
}

/** The share of a step that a bouncing arrow spends running into the wall, and how far it gets. */
const RUN_UP = 0.35;
const REACH = 0.16;

const ease = (share: number) => share * share * (3 - 2 * share);

/** A flight after `time` steps. Each cell takes one step, and sinking into the last one another. */
export function momentOf(path: Pose[], time: number): Moment {
  const step = Math.min(Math.floor(time), path.length - 1);
  const share = Math.min(1, time - step);
  const [x, y, before] = path[step] as Pose;
  const next = path[step + 1];
  if (!next) return { places: [[x, y]], direction: before, lift: 1 - ease(share) };

  const lift = Math.min(1, time * 2.5);
  const [toX, toY, direction] = next;
  const [dx, dy] = vector(direction);
  if (direction !== before) {
    const [oldX, oldY] = vector(before);
    const [wallX, wallY] = [(oldX - dx) / 2, (oldY - dy) / 2];
    const reach = REACH * Math.min(1, share / RUN_UP);
    const [hitX, hitY] = [x + wallX * reach, y + wallY * reach];
    if (share < RUN_UP) return { places: [[hitX, hitY]], direction: before, lift };
    const away = (share - RUN_UP) / (1 - RUN_UP);
    const place: [number, number] = [hitX + (toX - hitX) * ease(away), hitY + (toY - hitY) * ease(away)];
    return { places: [place], direction, lift, spark: [x + wallX / 2, y + wallY / 2, away] };
  }
  const gone = ease(share);
  const places: Moment["places"] = [[x + dx * gone, y + dy * gone]];
  if (x + dx !== toX || y + dy !== toY) places.push([toX - dx * (1 - gone), toY - dy * (1 - gone)]);
  return { places, direction, lift };
}
