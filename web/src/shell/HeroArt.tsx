const INK = "#3a2312";

function Pawn({ at, colour }: { at: string; colour: string }) {
  return (
    <g transform={at} fill={colour}>
      <path d="M-15 0q-2-5 2-9 7-9 8-23h10q1 14 8 23 4 4 2 9z" />
      <circle cy="-40" r="11" />
      <path d="M-6-41a6 6 0 0 1 5-5" fill="none" stroke="#fff" opacity=".7" />
    </g>
  );
}

function Die({ at, pips }: { at: string; pips: string }) {
  return (
    <g transform={at}>
      <rect x="-17" y="-17" width="34" height="34" rx="8" fill="#fffaf0" />
      <path d={pips} stroke-width="6" />
    </g>
  );
}

/** The open box, with pieces of its games spilling out. */
export function HeroArt() {
  return (
    <svg class="hero-art" viewBox="0 0 380 190" aria-hidden="true">
      <ellipse cx="195" cy="174" rx="178" ry="11" fill="#2a1708" opacity=".16" />
      <g stroke={INK} stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
        <path d="M108 96 96 30q-1-8 7-8h174q8 0 7 8l-12 66z" fill="#b9793a" />
        <path d="m120 96-10-62h160l-10 62z" fill="#2f6f5e" />
        <g transform="translate(146 72) rotate(-14)">
          <rect x="-21" y="-30" width="42" height="60" rx="6" fill="#fffaf0" />
          <path d="m4-21-14 20h9l-2 15L11-7H2z" fill="#f2b134" stroke-width="2" />
        </g>
        <g transform="translate(240 76) rotate(14)">
          <circle r="23" fill="#9163c7" />
          <path d="M0 12v-23M-9-3l9-9 9 9" fill="none" stroke="#fff" stroke-width="5" />
        </g>
        <Pawn at="translate(192 104) rotate(3) scale(1.15)" colour="#e0553a" />
        <path d="M106 104h168v60q0 9-9 9H115q-9 0-9-9z" fill="#d99a4e" />
        <path d="M108 130h164M108 152h164M108 110h164" stroke="#b0722f" stroke-linecap="butt" />
        <path d="M106 104h16v69h-7q-9 0-9-9zM274 104h-16v69h7q9 0 9-9z" fill="#c4843f" />
        <rect x="100" y="94" width="180" height="14" rx="5" fill="#efbd74" />
        <path
          d="m190 121 5.6 11.4 12.6 1.8-9.1 8.9 2.1 12.5-11.2-5.9-11.2 5.9 2.1-12.5-9.1-8.9 12.6-1.8z"
          fill="#fff3d1"
        />
        <Pawn at="translate(40 173)" colour="#3b82c4" />
        <Die at="translate(86 160)" pips="M-8-8h0M0 0h0M8 8h0M8-8h0M-8 8h0" />
        <Pawn at="translate(300 177)" colour="#3f9b6b" />
        <Die at="translate(345 151) rotate(24)" pips="M-8-8h0M0 0h0M8 8h0" />
      </g>
      <path
        d="M62 52q2 12 13 14-11 2-13 14-2-12-13-14 11-2 13-14M322 44q2 10 11 12-9 2-11 12-2-10-11-12 9-2 11-12M346 84q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7"
        fill="#e9a825"
      />
    </svg>
  );
}
