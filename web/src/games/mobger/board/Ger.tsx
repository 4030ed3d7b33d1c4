import { useMemo } from "preact/hooks";
import type { Direction } from "@/wire/mobger";
import { Face } from "./faces";
import { colours, DIRECTIONS, vector } from "./geometry";

export interface GerProps {
  n: number;
  count: number;
  direction: Direction;
  face?: number;
  /** On small cells the arrow makes room for a larger number. */
  small?: boolean;
}

const HEAD = "M-8.5 22V-13L-23 -8Q-14 -30 0 -45Q14 -30 23 -8L8.5 -13V22";
const FEATHERS = "L16 32V43L0 36L-16 43V32";
const SHEEN = "M0 -40Q-11 -28 -17.5 -12.5L-5 -17V22H0z";

/** One arrow, drawn around the origin. Its face and number stay upright. */
export function Ger({ n, count, direction, face, small = false }: GerProps) {
  // Returning the same nodes lets Preact skip the hundreds of arrows that did not change.
  return useMemo(() => {
    const { fill, edge } = colours(n, count);
    const [dx, dy] = vector(direction);
    const diagonal = dx !== 0 && dy !== 0;
    const tail = diagonal ? 19 : 22;
    // The number takes a top corner that the arrow does not run through.
    const side = dx * dy > 0 ? 1 : -1;
    const turn = `rotate(${45 * DIRECTIONS.indexOf(direction)}) scale(${diagonal ? 1.1 : 1})`;
    return (
      <>
        <g transform={small ? `translate(${-side * 7} 9) scale(.84)` : "scale(.94)"} stroke-linejoin="round">
          <path
            d={`${HEAD}${face === undefined ? FEATHERS : ""}z`}
            transform={turn}
            fill={fill}
            stroke={edge}
            stroke-width="3"
          />
          {!small && <path d={SHEEN} transform={turn} fill="#fff" fill-opacity=".3" />}
          {face !== undefined && (
            <g transform={`translate(${-dx * tail} ${-dy * tail})`} data-face={face}>
              <Face face={face} rim={fill} />
            </g>
          )}
        </g>
        <text
          class="mobger-number"
          x={side * (small ? 45 : 41)}
          y={small ? -17 : -27}
          font-size={small ? 37 : 19}
          text-anchor={side > 0 ? "end" : "start"}
        >
          {n}
        </text>
      </>
    );
  }, [n, count, direction, face, small]);
}
