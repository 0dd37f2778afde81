"""Runs Brickrules beside its peers: `python tests/benchmarks [WORD]...`, for some rows or all.

It fails if an answer differs from a peer's. A missed target is reported, and is no failure.
"""

import os
import platform
import sys

import chances
import growth
import mechanics
import prices
import publication
import speed
import strength

import workbench

ROWS = {
    "condition": speed.condition,
    "duel": chances.exact_duel,
    "bots": chances.exact_bot_fight,
    "sampled": chances.sampled_duels,
    "mechanics": mechanics.other_games,
    "cold": speed.cold_explain,
    "recheck": speed.recheck,
    "service": workbench.service_work,
    "workbench": workbench.edits,
    "published": publication.on_a_phone,
    "unused": growth.unused_creatures,
    "content": growth.more_content,
    "army": growth.larger_army,
    "games": speed.whole_games,
    "decision": speed.decisions,
    "memory": growth.more_games,
}
SLOW_ROWS = {
    "prices": prices.unseen_armies,
    "monster": prices.one_monster,
    "thinking": strength.shipped_games,
    "solved": strength.solved_games,
    "connect-four": strength.connect_four,
    "scenarios": strength.scenario_balance,
}


def main(wanted):
    if unknown := [word for word in wanted if word not in ROWS | SLOW_ROWS]:
        sys.exit(f"There is no row {unknown[0]}. Choose from: {', '.join(ROWS | SLOW_ROWS)}")
    # Only the row `cold` measures the disk cache, in a folder of its own.
    os.environ["BRICKRULES_CACHE"] = "off"
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    print(f"{'':44}{'ours':>10}{'beside':>10}{'ratio':>8}{'reach':>7}{'aim':>6}")
    for word in wanted or ROWS:
        for result in (ROWS | SLOW_ROWS)[word]():
            print(result, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
