"""One line of the benchmark's table."""

import statistics
import time
from dataclasses import dataclass


@dataclass
class Figure:
    what: str
    measured: str
    baseline: str
    target: str
    met: bool

    def __str__(self):
        cells = self.what, self.measured, self.baseline, self.target
        return f"| {' | '.join(cells)} | {'met' if self.met else '**missed**'} |"


def ms(seconds):
    return f"{seconds * 1000:.{0 if seconds >= 0.1 else 1}f} ms"


def ratio(what, measured, baseline, most, unit=ms, floor=None):
    """`floor` is what a program without our code takes, doing the least that any app must."""
    times, beside = measured / baseline, unit(baseline)
    if floor is not None:
        beside += f"; floor {unit(floor)}, {floor / baseline:.2f}×"
    return Figure(what, f"{unit(measured)}, {times:.2f}×", beside, f"≤ {most}×", times <= most)


def ceiling(what, measured, most, baseline="–"):
    return Figure(what, ms(measured), baseline, f"≤ {ms(most)}", measured <= most)


def timed(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def p95(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]
