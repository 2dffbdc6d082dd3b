"""Generated tasks against an independent calculation, and simulated students against the estimate.

Run from the top of the checkout: uv run python -m tests.benchmarks.practice
"""

import random
from statistics import median

from chemplay.teaching.practice import PRACTISED, make_task
from tests.teaching.second_opinion import disagreement
from tests.teaching.simulated import tasks_to_master

TASKS_EACH = 100  # That a simulated student is given.


def main(tasks=10_000, guessers=200):
    print(
        "| Skill | Tasks | Different | Disagree | Guessers who master it |\n|---|---|---|---|---|"
    )
    chance = random.Random(1)
    for skill in PRACTISED:
        dealt = [(skill, 1 + n % 3, f"benchmark {n}") for n in range(tasks)]
        firsts = {}
        for each in dealt:
            task = make_task(*each)
            firsts.setdefault((task.front, task.question.answers), []).append(each)
        # Tasks that show the same thing and have the same key need only one calculation.
        faults = [(disagreement(*alike[0]), len(alike)) for alike in firsts.values()]
        for fault in (fault for fault, _ in faults if fault):
            print(fault)
        wrong = sum(count for fault, count in faults if fault)
        lucky = sum(bool(tasks_to_master(skill, chance, TASKS_EACH)) for _ in range(guessers))
        different = len({front for front, _ in firsts})
        print(f"| {skill} | {tasks:,} | {different:,} | {wrong} | {lucky} of {guessers} |")
    for knows in (1, 0.9, 0.7, 0.5):
        counts = [
            tasks_to_master("moles", chance, TASKS_EACH, knows=knows) for _ in range(guessers)
        ]
        reached = [count for count in counts if count]
        after = f", after a median of {median(reached):g} tasks" if reached else ""
        print(f"With {knows:.0%} right, {len(reached)} of {guessers} master a skill{after}.")


if __name__ == "__main__":
    main()
