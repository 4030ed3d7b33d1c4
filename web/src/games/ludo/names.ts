import { seatName, seatOf } from "@/features/tables/kit";
import { t } from "@/i18n";
import type { SeatView } from "@/wire/tables";
import { branchOf } from "./branches";
import type { Names } from "./show/narration";

export const levelName = (level: string) => t(`ludo.level.${level}`);

/** Bots are told apart by their branch. */
export function namesAt(table: { seats: SeatView[] }): Names {
  return (seat) => {
    const { id } = branchOf(seat);
    const occupant = seatOf(table, id);
    return occupant?.kind === "bot" ? t("ludo.bot", { branch: t(`ludo.branch.${id}`) }) : seatName(occupant);
  };
}
