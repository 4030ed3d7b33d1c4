import { Bushes, Stone } from "./board/Garden";

const GARDEN = [..."01234567503614726305274132107654"].map(Number);

export function Tile() {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <rect width="320" height="200" fill="#efe2bf" />
      <g transform="translate(160 100) rotate(-6) scale(.6) translate(-350 -200)">
        <Bushes garden={GARDEN} />
        <circle
          cx="350"
          cy="148"
          r="31"
          pathLength="12"
          fill="none"
          stroke="#fff"
          stroke-width="10"
          stroke-dasharray=".01 .99"
          stroke-linecap="round"
        />
        <rect x="203" y="203" width="94" height="94" rx="16" fill="none" stroke="#000" stroke-width="6" />
        <g transform="translate(250 247) scale(1.1)">
          <Stone side="white" colour={5} />
        </g>
        <g transform="translate(450 147) scale(1.1)">
          <Stone side="black" colour={0} />
        </g>
        <g transform="translate(150 147) scale(1.1)">
          <Stone side="black" colour={4} />
        </g>
        <g transform="translate(550 247) scale(1.1)">
          <Stone side="white" colour={1} />
        </g>
      </g>
    </svg>
  );
}
