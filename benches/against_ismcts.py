"""Seats one of Hyloe's bots against two of OpenSpiel's ISMCTS bots, at three-handed, ten-card Oh Hell.

    pip install open-spiel && cargo build --release && python3 benches/against_ismcts.py [--deals N] [--ranks 8]

Hyloe deals, and is asked for its moves through its routes, so its time includes theirs. Both programs score every deal.

OpenSpiel 2.0's ISMCTS imagines the other hands by shuffling the cards that they really hold, so with 52 cards it knows which
21 were not dealt. Hyloe's bots do not. `--ranks 8` plays with 32 cards, of which only one is not dealt or turned up.
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import Any

import pyspiel

ROOT = Path(__file__).resolve().parent.parent
HYLOE = os.environ.get("HYLOE", ROOT / "target/release/hyloe")
SEATS, HAND, SIMULATIONS = 3, 10, 1000
RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()
# How far ISMCTS explores, on the scale of a deal's points.
EXPLORATION = 10.0


class Table:
    """The routes of a running server, for one game."""

    def __init__(self, address: str, code: str) -> None:
        self.address, self.code = address, code

    def ask(self, route: str, seed: int, moves: list[str], **more: Any) -> Any:
        body = {"match": {"code": self.code, "players": SEATS, "seed": seed, "moves": moves}, **more}
        headers = {"content-type": "application/json"}
        request = urllib.request.Request(f"{self.address}api/{route}", json.dumps(body).encode(), headers)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return json.load(answer)


def game_code(ranks: int) -> str:
    """The shipped Oh Hell, cut down to its first deal."""
    rules = json.loads((ROOT / "examples/games/oh-hell.json").read_text())
    rules.update(players=[SEATS], deal={"hand": HAND}, end={"deals": 1}, pack={"without": RANKS[ranks:]})
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rules.json")
        path.write_text(json.dumps(rules))
        return subprocess.run([HYLOE, "game", path], capture_output=True, text=True, check=True).stderr.split()[-1]


def ours(action: str) -> str:
    """One of OpenSpiel's actions, as Hyloe's log writes it."""
    return f"bid {action}" if action.isdigit() else f"play {action[1].replace('T', '10')}{action[0]}"


def apply(state: Any, move: str) -> None:
    state.apply_action(next(it for it in state.legal_actions() if ours(state.action_to_string(it)) == move))


def play(table: Table, seed: int, bot: str, ranks: int, times: dict[str, list[float]]) -> float:
    """By how much Hyloe's bot finishes a deal above the mean of the other two."""
    views = [table.ask("view", seed, [], seat=seat) for seat in range(SEATS)]
    options = {"players": SEATS, "num_tricks_fixed": HAND, "num_cards_per_suit": ranks}
    state = pyspiel.load_game("oh_hell", options).new_initial_state()
    state.apply_action(HAND)
    state.apply_action(SEATS - 1)
    turned = views[0]["rows"][0]["cards"][0]
    for card in [*(view["hand"][place] for place in range(HAND) for view in views), turned]:
        apply(state, f"play {card}")
    seat, rollouts = seed % SEATS, pyspiel.RandomRolloutEvaluator(1, seed)
    rival = pyspiel.ISMCTSBot(seed, rollouts, EXPLORATION, SIMULATIONS, -1, pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT)
    moves: list[str] = []
    while not state.is_terminal():
        began, is_ours = time.perf_counter(), state.current_player() == seat
        if is_ours:
            move = table.ask("bots", seed, moves, seats=[seat], bot=bot, most=1)["moves"][-1]
        else:
            move = ours(state.action_to_string(rival.step(state)))
        if len(state.legal_actions()) > 1:
            times[bot if is_ours else "ISMCTS"].append(time.perf_counter() - began)
        apply(state, move)
        moves.append(move)
    scores: list[float] = state.returns()
    assert table.ask("view", seed, moves, seat=0)["totals"] == scores, f"the scores differ under seed {seed}"
    return scores[seat] - (sum(scores) - scores[seat]) / (SEATS - 1)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--bot", default="search")
    parser.add_argument("--ranks", type=int, default=13, choices=range(8, 14))
    flags = parser.parse_args()
    times: dict[str, list[float]] = {flags.bot: [], "ISMCTS": []}
    with subprocess.Popen([HYLOE, "serve", "--port", "0"], stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr is not None
            table = Table(server.stderr.readline().split()[1], game_code(flags.ranks))
            leads = [play(table, seed, flags.bot, flags.ranks, times) for seed in range(flags.deals)]
        finally:
            server.terminate()
    noise = 2 * statistics.stdev(leads) / len(leads) ** 0.5
    print(f"{flags.bot} leads by {statistics.mean(leads):.2f} ± {noise:.2f} points a deal, over {len(leads)} deals")
    for name, taken in times.items():
        print(f"{name}: {1000 * statistics.mean(taken):.1f} ms for each choice")


if __name__ == "__main__":
    main()
