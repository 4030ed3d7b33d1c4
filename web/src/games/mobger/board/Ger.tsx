import { artOf, type GerProps, NUMBER_HALO, NUMBER_INK } from "./art";

/** One arrow as SVG, drawn around the origin. */
export function Ger(props: GerProps) {
  const { layers, number } = artOf(props);
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      {layers.flatMap(({ matrix, shapes }) =>
        shapes.map(({ d, fill = "none", stroke, width }) => (
          <path
            key={d}
            d={d}
            transform={`matrix(${matrix})`}
            fill={fill}
            stroke={stroke}
            stroke-width={width}
          />
        )),
      )}
      <text
        x={number.x}
        y={number.y}
        font-size={number.size}
        font-weight="800"
        text-anchor={number.anchor}
        fill={NUMBER_INK}
        stroke={NUMBER_HALO}
        stroke-width="4"
        paint-order="stroke"
      >
        {props.n}
      </text>
    </g>
  );
}
