"""How often random play solves each challenge: `python -m tests.benchmarks.challenges`."""

from chemplay.teaching.challenges import ladder, ladder_names
from chemplay.teaching.work import Builds, Work
from tests.challenges.climbing import random_builds, random_wins


def main(tries=500):
    builds = [Builds(0, random_builds(seed)) for seed in range(tries)]

    def wins(each):
        if not each.wanted:
            return random_wins(each, tries)
        works = (Work.new(each.name).with_builds(each.name, built) for built in builds)
        return sum(each.stars(work).solved for work in works)

    for name in ladder_names():
        shares = {each.name: wins(each) / tries for each in ladder(name)}
        luckiest = max(shares, key=shares.get)
        mean = sum(shares.values()) / len(shares)
        print(f"{name}: mean {mean:.1%}, most {shares[luckiest]:.1%} ({luckiest})")


if __name__ == "__main__":
    main()
