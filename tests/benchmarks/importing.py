"""The time and memory that it takes to read 1,000 and 10,000 questions, in each format.

Run from the top of the checkout: uv run python -m tests.benchmarks.importing
"""

import time
import tracemalloc

from chemplay.questions.importing import read_bank
from tests.questions.layouts import LAYOUTS

SIZES = (1000, 10_000)
RUNS = 3


def quiz(count):
    """Every question is different."""
    return [
        (
            f"What is the mass of {moles} mol of H₂O?",
            [f"{moles * m} g" for m in (18, 10, 17, 20)],
            0,
        )
        for moles in range(1, count + 1)
    ]


def seconds(data, count):
    start = time.process_time()
    bank = read_bank(data)
    taken = time.process_time() - start
    assert len(bank.questions) == count
    return taken


def megabytes(data):
    tracemalloc.start()
    read_bank(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main():
    print("| Format | 1,000 | 10,000 | Ratio of times | Ratio of memory |\n|---|---|---|---|---|")
    for name, save in LAYOUTS.items():
        files = {count: save(quiz(count)) for count in SIZES}
        times = [min(seconds(files[count], count) for _ in range(RUNS)) for count in SIZES]
        peaks = [megabytes(files[count]) for count in SIZES]
        both = " | ".join(f"{t:.2f} s, {mb:.1f} MB" for t, mb in zip(times, peaks, strict=True))
        print(f"| {name} | {both} | {times[1] / times[0]:.1f} | {peaks[1] / peaks[0]:.1f} |")


if __name__ == "__main__":
    main()
