"""Times Hyloe beside OpenSpiel's Hearts, so that figures from different machines can be compared. Unix only.

    pip install open-spiel && cargo build --release && python3 benches/against_openspiel.py [--long] [--seed N]
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pyspiel

ROOT = Path(__file__).resolve().parent.parent
HYLOE = os.environ.get("HYLOE", ROOT / "target/release/hyloe")
ROUNDS = 3
DEALS = 1_000_000
PLAYOUTS_PER_DEAL = 250


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def openspiel_rate() -> float:
    """Random playouts per CPU second. They run inside its C++, and its dealing is not counted."""
    hearts = pyspiel.load_game("hearts")
    evaluator = pyspiel.RandomRolloutEvaluator(PLAYOUTS_PER_DEAL, 1)
    bot = pyspiel.MCTSBot(hearts, evaluator, 2.0, 1, 100, False, 1, False)
    times: list[float] = []
    while sum(times) < 2:
        deal = hearts.new_initial_state()
        while deal.is_chance_node():
            deal.apply_action(random.choice(deal.legal_actions()))
        began = time.process_time()
        bot.mcts_search(deal)
        times.append(time.process_time() - began)
    return PLAYOUTS_PER_DEAL / statistics.mean(times)


def run(arguments: str) -> Cost:
    began = time.monotonic()
    process = subprocess.Popen(
        [HYLOE, *arguments.split()], cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )
    said = process.stderr.read() if process.stderr else ""
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"hyloe {arguments} failed: {said}")
    return Cost(time.monotonic() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def report(what: str, books: Sequence[tuple[Cost, float]]) -> None:
    """Each book comes with OpenSpiel's rate at the time."""
    wall, cpu, megabytes = (statistics.median(figures) for figures in zip(*(cost for cost, _ in books)))
    playouts = [cost.cpu * rate / 1e6 for cost, rate in books]
    print(
        f"{what}: {wall:.1f} s, {megabytes:.0f} MB, {cpu:.1f} s of CPU or {statistics.median(playouts):.1f} million "
        f"playouts ({min(playouts):.1f} to {max(playouts):.1f})"
    )


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--long", action="store_true", help="also make a book of 500,000 words")
    parser.add_argument("--seed", type=int, default=2019, help="the seed of the books")
    flags = parser.parse_args()
    hearts = f"simulate examples/games/hearts.json --players 4 --deals {DEALS} --threads 1"
    pairs = [(openspiel_rate(), DEALS / run(hearts).cpu) for _ in range(ROUNDS)]
    theirs, ours = (statistics.median(rates) for rates in zip(*pairs))
    print(f"Hearts: {ours:,.0f} deals a second against {theirs:,.0f}, or {ours / theirs:.1f} times")

    def book(words: int, threads: int) -> tuple[Cost, float]:
        """A machine's speed drifts, so OpenSpiel is timed before and after."""
        before = openspiel_rate()
        cost = run(f"generate --seed {flags.seed} --words {words} --threads {threads}")
        return cost, (before + openspiel_rate()) / 2

    alone, shared = zip(*[(book(50_000, 1), book(50_000, 2)) for _ in range(ROUNDS)])
    report("50,000 words, one thread", alone)
    report("50,000 words, two threads", shared)
    if flags.long:
        report("500,000 words, two threads", [book(500_000, 2)])


if __name__ == "__main__":
    main()
