import { t } from "@/i18n";

const MARGIN = 3;

/** Black on white in both themes, since not every camera reads the reverse. */
export function QrCode({ rows }: { rows: string[] }) {
  const size = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return (
    <svg class="qr-code" viewBox={`${-MARGIN} ${-MARGIN} ${size} ${size}`} role="img" aria-label={t("ui.qr")}>
      <path d={runs.join("")} stroke="#21150c" shape-rendering="crispEdges" />
    </svg>
  );
}
