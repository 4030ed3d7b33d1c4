import { useEffect } from "preact/hooks";
import { formatClock, t } from "@/i18n";
import { Button, Icon, playSound } from "@/ui";
import { useCountdown } from "./Clocks";
import { seatName, seatOf } from "./calls";
import type { TableHandle } from "./useTable";

/** An open takeback or rematch, with the buttons to answer or withdraw it. */
export function Offer({ handle }: { handle: TableHandle }) {
  const { table, act } = handle;
  const offer = table?.offer;
  const isAsked = offer?.awaited.some((seat) => table?.you.seats.includes(seat));
  useEffect(() => {
    if (isAsked) playSound("notify");
  }, [offer?.id, isAsked]);
  if (!offer) return null;

  const isOwn = table.you.seats.includes(offer.seat);
  const params = { name: seatName(seatOf(table, offer.seat)), moves: offer.moves.join(", ") };
  const answer = (accept: boolean) => () => act({ type: "answer", offer: offer.id, accept });
  return (
    <div class="table-notice tone-info">
      <Icon name={offer.kind === "takeback" ? "undo" : "restart"} />
      <p role="alert">{t(`tables.${offer.kind}.${isOwn ? "asking" : "asked"}`, params)}</p>
      <div class="row">
        {isAsked && (
          <Button size="small" variant="primary" onClick={answer(true)}>
            {t("tables.offer.accept")}
          </Button>
        )}
        {(isAsked || isOwn) && (
          <Button size="small" onClick={answer(false)}>
            {t(isOwn ? "tables.offer.withdraw" : "tables.offer.decline")}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Who is missing and for how much longer the game waits, with the host's choices. */
export function Waiting({ handle }: { handle: TableHandle }) {
  const { table, act } = handle;
  const left = useCountdown(handle, table?.waitUntil ?? null);
  const missing = table?.seats.filter((seat) => seat.missing) ?? [];
  if (!table || missing.length === 0) return null;

  const hasHost = table.seats.some((seat) => seat.host && !seat.missing && !seat.left);
  const mayDecide = table.you.host || (table.you.seat !== null && !hasHost);
  return (
    <div class="table-notice tone-warning">
      <Icon name="network" />
      <p role="alert">{t("tables.waiting.text", { names: missing.map(seatName).join(", ") })}</p>
      {table.waitUntil !== null && (
        <strong class="table-countdown" role="timer" aria-label={t("tables.waiting.left")}>
          {formatClock(left)}
        </strong>
      )}
      {mayDecide && (
        <div class="row">
          <Button size="small" icon="play" onClick={() => act({ type: "goOn", bot: false })}>
            {t("tables.waiting.goOn")}
          </Button>
          <Button size="small" icon="bot" onClick={() => act({ type: "goOn", bot: true })}>
            {t("tables.waiting.bot")}
          </Button>
        </div>
      )}
    </div>
  );
}
