import type { Layer } from "./shapes";

/** A symbol's paths, for an <svg> of 48 × 48 units. */
export function Glyph({ layers }: { layers: Layer[] }) {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {layers.map(({ colour, d, stroke }) =>
        stroke ? (
          <path key={d} d={d} fill="none" stroke={colour} stroke-width={stroke} />
        ) : (
          <path key={d} d={d} fill={colour} />
        ),
      )}
    </g>
  );
}
