"""Dice, turbos and drawn cards. The rules take their outcomes as given."""

from random import Random
from typing import NamedTuple

from spielkiste.games.ludo.board import is_bonus
from spielkiste.games.ludo.movement import forced_piece, targets
from spielkiste.games.ludo.state import CARDS, Card, Cards, Move, State

#: Equally likely multipliers.
TURBO_WHEEL = (2, 2, 2, 1, 0)


class Chance(NamedTuple):
    """The outcomes that one move needs."""

    die: int | None = None
    factor: int | None = None
    card: Card | None = None


def pick_card(pile: Cards, rng: Random) -> Card | None:
    """An even draw from what is left is the same as the top card of a shuffled pile."""
    return rng.choices(CARDS, pile)[0] if any(pile) else None


def draw_chance(state: State, move: Move, rng: Random) -> Chance:
    position = state.position
    die = factor = target = None
    if move.kind == "roll":
        die = rng.randrange(6) + 1
        factor = rng.choice(TURBO_WHEEL) if position.turbo else None
        if position.rules.auto_move and position.phase != "opening":
            choices = targets(position, die, die if factor is None else die * factor)
            if (piece := forced_piece(position, choices)) is not None:
                target = choices[piece]
    elif move.kind == "move":
        target = targets(position, position.die, position.steps).get(move.piece)
    if target is None or not is_bonus(target):
        return Chance(die, factor)
    return Chance(die, factor, pick_card(state.deck if any(state.deck) else state.discards, rng))
