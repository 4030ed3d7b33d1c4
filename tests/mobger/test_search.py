import json
import threading
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from spielkiste.core.search import Budget
from spielkiste.games.mobger import Answer, deal, play, read, solve
from spielkiste.games.mobger.grid import grid_of
from spielkiste.games.mobger.search import complete
from tests.mobger.samples import GAMES, boards


def distances(start):
    found, queue = {start: 0}, [start]
    for board in queue:
        for n in range(1, len(start.arrows) + 1):
            if (after := play(board, [n])) not in found:
                found[after] = found[board] + 1
                queue.append(after)
    return found


@settings(max_examples=150)
@given(boards(side=3, most=4), st.data())
def test_the_search_agrees_with_brute_force(start, data):
    grid, reachable = grid_of(start), distances(start)
    on_track = [data.draw(st.sampled_from(sorted(grid.track(p)))) for p in grid.pack(start)]
    targets = [data.draw(st.sampled_from(list(reachable)))]
    if len({pose >> 3 for pose in on_track}) == len(on_track):
        targets.append(grid.unpack(tuple(on_track)))
    for target in targets:
        answer = solve(start, target)
        assert answer.status == ("solved" if target in reachable else "impossible")
        assert len(answer.solution) == reachable.get(target, 0)


def test_the_small_cases_are_solved_from_their_targets():
    small = [case for case in GAMES if len(case["start"]["arrows"]) <= 16]
    assert len(small) > 10
    for case in small:
        game = read(json.dumps(case)).game
        answer = solve(game.start, game.target, Budget(seconds=120))
        assert play(game.start, answer.solution) == game.target
        assert len(answer.solution) <= game.clicks


def test_a_spent_or_cancelled_budget_gives_up():
    game, cancel = deal(12, 12, 80, clicks=6, seed=1), threading.Event()
    cancel.set()
    for budget in (Budget(seconds=0), Budget(cancel=cancel)):
        assert solve(game.start, game.target, budget) == Answer("unknown")


def test_a_solution_of_another_length_corrects_the_click_count():
    dealt = deal(clicks=2, seed=1)
    game, status, notices = complete(replace(dealt, solution=None, clicks=1), Budget())
    assert (game, status) == (dealt, "solved")
    assert str(notices[-1]) == "The shortest solution has length 2; the file says 1."
