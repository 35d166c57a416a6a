"""Records deals of OpenSpiel's Spades or Euchre, for the tests that compare ours with them.

    pip install open-spiel && python3 tests/data/record_contracts.py spades > tests/data/spades.txt

Each line is one deal: the bags that each side brings to it, the hands and any turned card, every turn, and the returns.
A turn is a seat, its move and all its legal moves, as our log writes them. Seat 0 is on the dealer's left.
"""

import random
import sys

import pyspiel

SUITS = ["clubs", "diamonds", "hearts", "spades"]
WORDS = {"Nil": "bid 0", "Pass": "pass", "Partner": "pass", "Alone": "alone"} | {it.title(): f"name {it}" for it in SUITS}
DEALS = {"spades": 100, "euchre": 200}
LONE_MARCHES = 5


def card(name: str) -> str:
    return name[1].replace("T", "10") + name[0]


def text(state: pyspiel.State, action: int, verb: str) -> str:
    name: str = state.action_to_string(action)
    return f"bid {name}" if name.isdigit() else WORDS.get(name) or f"{verb} {card(name)}"


def menu(moves: list[str]) -> str:
    """Moves that share a verb are written `play 2C/3C`."""
    verbs: dict[str, list[str]] = {}
    for verb, _, rest in (move.partition(" ") for move in moves):
        verbs.setdefault(verb, []).append(rest)
    return ", ".join(f"{verb} {'/'.join(rests)}".strip() for verb, rests in verbs.items())


def choose(chance: random.Random, moves: list[str]) -> int:
    """Bids are mostly low and players mostly pass, so that contracts are made and second rounds are reached."""
    weights = [8 if move in ("bid 0", "bid 1", "bid 2", "bid 3") else 4 if move == "pass" else 1 for move in moves]
    if "alone" in moves:
        weights = [1, 1]
    return chance.choices(range(len(moves)), weights)[0]


def record(name: str, chance: random.Random) -> str:
    state, bags = pyspiel.load_game(name).new_initial_state(), [0, 0]
    if name == "spades":
        state = pyspiel.load_game(name, {"use_mercy_rule": False, "win_or_loss_bonus": 0}).new_initial_state()
        bags = [chance.randrange(10), chance.randrange(10)]
        state.set_current_scores(bags)
    else:
        state.apply_action(3)  # The dealer.
    dealt: list[str] = []
    while state.is_chance_node():
        action = chance.choice(state.legal_actions())
        dealt.append(card(state.action_to_string(action)))
        state.apply_action(action)
    turns: list[str] = []
    while not state.is_terminal():
        is_ordered = name == "euchre" and 0 < len(turns) <= 4 and ":name" in turns[-1].rsplit(":", 1)[0]
        moves = [text(state, action, "discard" if is_ordered else "play") for action in state.legal_actions()]
        place = choose(chance, moves)
        turns.append(f"{state.current_player()}:{moves[place]}:{menu(moves)}")
        state.apply_action(state.legal_actions()[place])
    held = len(dealt) - len(dealt) % 4
    first = 0 if name == "spades" else 1  # OpenSpiel's euchre gives the dealer the first card.
    pack = [face for seat in range(4) for face in dealt[(seat + first) % 4 : held : 4]] + dealt[held:]
    returns = [round(value) for value in state.returns()]
    return "|".join([" ".join(map(str, bags)), " ".join(pack), ";".join(turns), " ".join(map(str, returns))])


def main() -> None:
    chance = random.Random(2019)
    for _ in range(DEALS[sys.argv[1]]):
        print(record(sys.argv[1], chance))
    marches = 0
    while sys.argv[1] == "euchre" and marches < LONE_MARCHES:
        line = record("euchre", chance)
        if line.endswith("4"):
            print(line)
            marches += 1


if __name__ == "__main__":
    main()
