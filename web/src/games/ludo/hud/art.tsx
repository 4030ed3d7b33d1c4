import { t } from "@/i18n";
import { classes } from "@/ui";
import { STAR } from "../board/painting";
import { pipsOf } from "../board/pips";
import { branchOf, CREAM, GOLD, INK } from "../branches";
import type { Card } from "../types";

export function Emblem({ seat }: { seat: number }) {
  const { colour, emblem } = branchOf(seat);
  return (
    <svg class="ludo-emblem" viewBox="-6 -6 36 36" aria-hidden="true">
      <circle cx="12" cy="12" r="16.8" fill={colour} stroke={CREAM} stroke-width="2" />
      <path d={emblem} fill={CREAM} />
    </svg>
  );
}

/** A die's face; without a value, a question mark. */
export function DieFace({ value, class: extra }: { value: number | null; class?: string }) {
  return (
    <svg class={classes("ludo-die", extra)} viewBox="-20 -20 40 42" aria-hidden="true">
      <rect x="-19" y="-17" width="38" height="38" rx="9" fill="#c3ab84" />
      <rect x="-19" y="-19" width="38" height="38" rx="9" fill="#fffdf6" stroke="#c3ab84" />
      {pipsOf(value ?? 0).map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x * 9.5} cy={y * 9.5} r="3.6" fill={value === 6 ? "#c5341b" : INK} />
      ))}
      {!value && <path d="M-5-5a5 5 0 1 1 7 4.6C0 1 0 2 0 4m0 6v.1" class="ludo-die-unknown" />}
    </svg>
  );
}

function Rays() {
  return (
    <g fill="#fff" opacity=".13">
      {[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((ray) => (
        <path key={ray} d="M50 50 38-30h24z" transform={`rotate(${ray * 36} 50 50)`} />
      ))}
    </g>
  );
}

function Twinkle({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <path
      d="M0-1Q0 0 1 0 0 0 0 1 0 0-1 0 0 0 0-1"
      fill={CREAM}
      transform={`translate(${x} ${y}) scale(${size})`}
    />
  );
}

function Pawn({ x, y, fill }: { x: number; y: number; fill: string }) {
  const shape = "M-10 15c0-5 5-7 6-16a7.5 7.5 0 1 1 8 0c1 9 6 11 6 16z";
  return <path d={shape} transform={`translate(${x} ${y})`} fill={fill} stroke="#34195e" stroke-width="2" />;
}

const PICTURES = {
  turbo: () => (
    <>
      <g transform="rotate(42 50 50)" stroke="#6e1a08" stroke-width="2">
        <path d="M40 66q-5 16 10 38 15-22 10-38z" fill={GOLD} stroke="none" />
        <path d="M45 66q-2 11 5 22 7-11 5-22z" fill={CREAM} stroke="none" />
        <path d="M38 44 24 60v13l16-9zm24 0 14 16v13l-16-9z" fill="#b72a12" />
        <path d="M50 4c15 13 17 38 10 62H40C33 42 35 17 50 4z" fill={CREAM} />
        <path d="M50 4c5 4 8 10 10 17H40c2-7 5-13 10-17z" fill="#b72a12" />
        <circle cx="50" cy="37" r="7" fill="#7fd3ff" />
        <path d="M24 18v16m54-8v14M16 78v14m68-12v12" stroke={CREAM} opacity=".7" />
      </g>
      <Twinkle x={84} y={80} size={7} />
    </>
  ),
  shield: () => (
    <>
      <circle cx="50" cy="50" r="42" fill="#bdefff" opacity=".25" stroke={CREAM} stroke-width="2" />
      <path
        d="M50 14q13 9 29 9c2 31-8 52-29 64-21-12-31-33-29-64q16 0 29-9z"
        fill={CREAM}
        stroke="#0c3567"
        stroke-width="2"
      />
      <path d="M50 22q10 6 22 7c0 24-7 40-22 50-15-10-22-26-22-50q12-1 22-7z" fill="#2f8fe6" />
      <path d="M50 22q10 6 22 7c0 24-7 40-22 50z" fill="#1a62bb" />
      <path d={STAR} transform="translate(35 32) scale(1.25)" fill={GOLD} />
      <Twinkle x={82} y={18} size={9} />
      <Twinkle x={17} y={78} size={6} />
    </>
  ),
  swap: () => (
    <>
      <g fill="none" stroke={CREAM} stroke-width="5.5">
        <path d="M23 29c13-19 41-19 53-1m2-13-1 14-14-1" />
        <path d="M77 73c-13 19-41 19-53 1m-2 13 1-14 14 1" />
      </g>
      <Pawn x={30} y={51} fill={GOLD} />
      <Pawn x={70} y={51} fill="#7fe0c3" />
      <Twinkle x={50} y={50} size={8} />
    </>
  ),
  back: () => (
    <>
      <circle cx="50" cy="50" r="33" fill="#4a2c14" stroke={GOLD} stroke-width="3" />
      <path d={STAR} transform="translate(26 25) scale(2)" fill={GOLD} />
    </>
  ),
};

/** A card, as wide as its `--card`; null is its back. */
export function CardFace({ card }: { card: Card | null }) {
  const Picture = PICTURES[card ?? "back"];
  return (
    <span class={`ludo-card ludo-card-${card ?? "back"}`}>
      <svg viewBox="0 0 100 100" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
        <Rays />
        <Picture />
      </svg>
      {card && <b>{t(`ludo.card.${card}.name`)}</b>}
    </span>
  );
}
