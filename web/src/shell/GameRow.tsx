import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { localized } from "@/i18n";
import type { GameModule } from "./contract";

export function GameThumb({ game }: { game: GameModule }) {
  return (
    <span class="game-thumb" aria-hidden="true">
      <game.Tile />
    </span>
  );
}

export interface GameRowProps {
  game: GameModule;
  href: string;
  /** A line below the game's name. */
  note: ComponentChildren;
  /** A badge or icon at the end. */
  children?: ComponentChildren;
}

/** One link in a `<ul class="game-rows">`. */
export function GameRow({ game, href, note, children }: GameRowProps) {
  return (
    <li>
      <Link href={href} className="game-row">
        <GameThumb game={game} />
        <span class="game-row-text">
          <strong>{localized(game.name)}</strong>
          <span class="muted small">{note}</span>
        </span>
        {children}
      </Link>
    </li>
  );
}
