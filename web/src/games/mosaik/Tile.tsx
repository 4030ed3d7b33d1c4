import { Glyph } from "./art/Glyph";
import { PICTURES } from "./art/pictures";

const ROWS = [
  "fir . . . . snail",
  "moon cherries butterfly fish . boat",
  "flower boat sun mushroom cherries cat",
].map((row) => row.split(" "));

export function Tile() {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <rect width="320" height="200" fill="#2a6657" />
      <path
        d="M85 98V40h150v120"
        fill="none"
        stroke="#ffd35c"
        stroke-width="5"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
      {ROWS.flatMap((row, y) =>
        row.map(
          (name, x) =>
            name !== "." && (
              <g key={`${x},${y}`} transform={`translate(${12 + x * 50} ${13 + y * 59})`}>
                <rect y="5" width="46" height="51" rx="8" fill="#c79a58" />
                <rect width="46" height="51" rx="8" fill={name === "cherries" ? "#ffe08a" : "#fff8e8"} />
                <g transform="translate(5 7.5) scale(.75)">
                  <Glyph layers={PICTURES[name] ?? []} />
                </g>
              </g>
            ),
        ),
      )}
    </svg>
  );
}
