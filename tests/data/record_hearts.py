"""Records deals of OpenSpiel's Hearts, with its default rules, for the test that compares ours with it.

    pip install open-spiel && python3 tests/data/record_hearts.py > tests/data/hearts.txt

Each line is one deal: the pass, the four hands, every move with its alternatives, and the penalty points.
"""

import random

import pyspiel

ORDINARY_DEALS = 120
MOON_SHOTS = 8
PASSES = ["nobody", "left", "across", "right"]


def card(action: int) -> str:
    return "2 3 4 5 6 7 8 9 10 J Q K A".split()[action // 4] + "CDHS"[action % 4]


def record(chance: random.Random) -> tuple[str, list[int]]:
    state = pyspiel.load_game("hearts").new_initial_state()
    dealt: list[int] = []
    moves: list[str] = []
    while not state.is_terminal():
        legal = state.legal_actions()
        action = chance.choice(legal)
        if state.is_chance_node():
            dealt.append(action)
        else:
            moves.append(" ".join([str(state.current_player()), card(action), *map(card, legal)]))
        state.apply_action(action)
    hands = " ".join(card(action) for seat in range(4) for action in dealt[1 + seat :: 4])
    points = [round(26 - value) for value in state.returns()]
    return "|".join([PASSES[dealt[0]], hands, ",".join(moves), " ".join(map(str, points))]), points


def main() -> None:
    chance = random.Random(2019)
    for _ in range(ORDINARY_DEALS):
        print(record(chance)[0])
    shots = 0
    while shots < MOON_SHOTS:
        line, points = record(chance)
        if sum(points) == 78:
            print(line)
            shots += 1


if __name__ == "__main__":
    main()
