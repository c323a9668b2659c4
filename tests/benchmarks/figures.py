"""Summaries of timings, all in milliseconds."""

import statistics
import time


def ms(value):
    return f"{value:.2g} ms" if value < 1 else f"{value:.1f} ms" if value < 20 else f"{value:,.0f} ms"


def p95(times):
    return sorted(times)[int(len(times) * 0.95)]


def spread(times):
    return f"median {ms(statistics.median(times))}, 95th percentile {ms(p95(times))}, worst {ms(max(times))}"


def timed(work, repeats=5):
    """The median time of `work`."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append((time.perf_counter() - start) * 1000)
    return statistics.median(times)
