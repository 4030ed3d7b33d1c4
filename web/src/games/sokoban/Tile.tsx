const BRICKS = ["#c0674a", "#b85e43", "#c77052"];

function Crate({ x, y, home }: { x: number; y: number; home?: boolean }) {
  const [edge, side, frame, planks] = home
    ? ["#17503f", "#246c57", "#6cc5a0", "#3f9f7e"]
    : ["#7a4a17", "#a56a25", "#f0bb62", "#d99a41"];
  return (
    <g transform={`translate(${x} ${y}) scale(.66)`}>
      <rect x="8" y="14" width="90" height="86" rx="12" fill="#2a1708" opacity=".22" />
      <rect x="7" y="5" width="86" height="89" rx="10" fill={side} stroke={edge} stroke-width="2.5" />
      <rect x="8.5" y="6.5" width="83" height="75" rx="9" fill={frame} />
      <rect x="20" y="17" width="60" height="54" rx="3" fill={planks} />
      <path d="M40 17v54M60 17v54" stroke={side} stroke-width="2" opacity=".6" />
      {home && <circle cx="50" cy="44" r="20" fill="#fffbf2" />}
      <path
        d={home ? "m40 45 7 7 13-15" : "M22 68 78 19"}
        fill="none"
        stroke={home ? side : frame}
        stroke-width={home ? 6.5 : 11}
        stroke-linecap="round"
      />
    </g>
  );
}

export function Tile() {
  const bricks = [0, 1, 2].flatMap((row) => Array.from({ length: 10 }, (_, column) => ({ row, column })));
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <rect width="320" height="200" fill="#f0e2c2" />
      <path
        d="M0 120h320M0 186h320M61 54v146M127 54v146M193 54v146M259 54v146"
        stroke="#dcc79d"
        stroke-width="2"
      />
      <rect width="320" height="54" fill="#93472f" />
      {bricks.map(({ row, column }) => (
        <rect
          key={`${row} ${column}`}
          x={column * 36 - (row % 2) * 18 + 1}
          y={row * 18 + 1}
          width="34"
          height="16"
          rx="3"
          fill={BRICKS[(row + column * 2) % 3]}
        />
      ))}
      <rect y="36" width="320" height="18" fill="#7d3a27" opacity=".8" />
      <rect y="54" width="320" height="8" fill="#5b3a21" opacity=".16" />
      <g transform="translate(193 120) scale(.66)" stroke="#23806a" stroke-width="5" stroke-linecap="round">
        <rect
          x="17"
          y="17"
          width="66"
          height="66"
          rx="12"
          fill="#23806a26"
          stroke-dasharray="36 25"
          stroke-dashoffset="24"
        />
        <circle cx="50" cy="50" r="6" fill="#23806a" />
      </g>
      <Crate x={193} y={54} home />
      <Crate x={-5} y={54} />
      <Crate x={259} y={120} home />
      <Crate x={127} y={120} />
      <g transform="translate(52 100) scale(.88)" stroke-linecap="round" fill="none">
        <ellipse cx="48" cy="91" rx="31" ry="7" fill="#2a1708" opacity=".22" />
        <path d="M47 72 32 84M53 72l6 12" stroke="#1f4f8a" stroke-width="13" />
        <path d="M27 88h8M58 88h9" stroke="#4a2c18" stroke-width="11" />
        <g transform="matrix(1 0 -.16 1 15 0)">
          <rect x="34" y="48" width="32" height="33" rx="12" fill="#2c69b0" />
          <path d="m49 61 30-3" stroke="#8a6a48" stroke-width="13" />
          <path d="m49 61 30-3" stroke="#fff6e4" stroke-width="10.5" />
          <circle cx="81" cy="58" r="6.7" fill="#f7cda4" stroke="#b9855a" />
          <ellipse cx="50" cy="35" rx="24" ry="22" fill="#f7cda4" stroke="#b9855a" />
          <ellipse cx="34" cy="35" rx="8.5" ry="13" fill="#7a4a26" />
          <ellipse cx="56" cy="46" rx="4.5" ry="3" fill="#ee8f7880" />
          <ellipse cx="62" cy="39" rx="3" ry="3.8" fill="#33241a" />
          <path d="M63 49q3 1 5-1" stroke="#33241a" stroke-width="2.2" />
          <path d="M25 30C24 0 76 0 75 30Z" fill="#2c69b0" />
          <path d="M28 29h55" stroke="#1f4f8a" stroke-width="7" />
        </g>
      </g>
    </svg>
  );
}
