import type { Direction } from "@/wire/mobger";
import { Ger } from "./board/Ger";
import { centre } from "./board/geometry";

const ARROWS: [x: number, y: number, direction: Direction, face: number][] = [
  [1, 1, "NE", 65],
  [0, 2, "E", 12],
  [3, 2, "NW", 131],
  [4, 1, "S", 58],
  [2, 2, "N", 13],
  [0, 0, "SE", 276],
  [4, 0, "W", 40],
];

export function Tile() {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <rect width="320" height="200" fill="#7fb2df" />
      <g transform="translate(160 100) rotate(-6) scale(.6) translate(-250 -150)">
        {Array.from({ length: 35 }, (_, cell) => (
          <rect
            key={cell}
            x={(cell % 7) * 100 - 96}
            y={Math.floor(cell / 7) * 100 - 96}
            width="92"
            height="92"
            rx="22"
            fill={cell % 2 ? "#e4f0fb" : "#cfe3f6"}
          />
        ))}
        <rect
          x="105"
          y="105"
          width="90"
          height="90"
          rx="22"
          fill="#ffe9a8"
          stroke="#e88a00"
          stroke-width="8"
        />
        <path
          d="M205 95Q270 10 345 120"
          fill="none"
          stroke="#2d4f73"
          stroke-width="7"
          stroke-dasharray=".1 17"
          stroke-linecap="round"
        />
        <text x="352" y="186" font-size="76" font-weight="800" text-anchor="middle" fill="#2d4f73">
          ?
        </text>

        {ARROWS.map(([x, y, direction, face], index) => (
          <g key={face} transform={centre(x, y)}>
            <Ger n={index + 1} count={ARROWS.length} direction={direction} face={face} />
          </g>
        ))}
      </g>
    </svg>
  );
}
