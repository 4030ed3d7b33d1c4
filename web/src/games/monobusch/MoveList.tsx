import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "@/i18n";
import { classes } from "@/ui";
import type { GameView } from "@/wire/monobusch";
import { StoneIcon } from "./board/Garden";
import { moversOf, sceneAt } from "./board/scene";
import { passText, pieceName } from "./words";

export interface MoveListProps {
  game: GameView;
  ply: number;
  onStep: (ply: number) => void;
  /** The class of a move, by its number. */
  markOf?: (number: number) => "gone" | "aside" | "blunder" | undefined;
}

/** White on the left and black on the right; a pass takes its side's place. */
export function MoveList({ game, ply, onStep, markOf }: MoveListProps) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [ply, game.moves.length]);

  if (game.moves.length === 0) return <p class="muted small">{t("monobusch.moves.none")}</p>;
  return (
    <ol ref={list} class="monobusch-moves" aria-label={t("monobusch.moves.title")}>
      {moversOf(game).flatMap((piece, index) => {
        const number = index + 1;
        const mark = markOf?.(number);
        const passes = game.passes.filter((pass) => pass.after === number);
        return [
          <li key={number}>
            <button
              type="button"
              class={classes(mark)}
              aria-current={number === ply ? "step" : undefined}
              title={pieceName(piece)}
              onClick={() => onStep(number)}
            >
              <small>{number}</small>
              <StoneIcon {...piece} />
              <span>{game.moves[index]}</span>
              {mark === "blunder" && <b>??</b>}
            </button>
          </li>,
          ...passes.map((pass) => (
            <li key={`${number}${pass.square}`} class="pass" title={passText(sceneAt(game, number), pass)}>
              {t("monobusch.moves.pass", { square: pass.square })}
            </li>
          )),
        ];
      })}
    </ol>
  );
}
