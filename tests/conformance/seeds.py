"""Which random games a test plays by default, and which only in the long run."""

import pytest


def seeds(quick, long=60):
    slow = [pytest.param(seed, marks=pytest.mark.long) for seed in range(quick, long)]
    return pytest.mark.parametrize("seed", [*range(quick), *slow])


seeded = seeds(quick=2)
seeded_once = seeds(quick=1)  # for those that fill every form on every phone
