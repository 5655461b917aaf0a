"""Bootstraps ICC(2,1) with pingouin, for statistics.ts. Reads {table, resamples} and writes JSON."""

import json
import sys
import time

import numpy as np
import pandas as pd
import pingouin

task = json.load(sys.stdin)
table = np.array(task["table"], dtype=float)
n, k = table.shape
labels = {"item": np.repeat(np.arange(n), k), "rater": np.tile(np.arange(k), n)}


def icc(rows):
    long = pd.DataFrame({**labels, "score": rows.ravel()})
    # The second row is ICC(2,1); its label differs between versions.
    return pingouin.intraclass_corr(long, targets="item", raters="rater", ratings="score")["ICC"].iloc[1]


estimate = icc(table)
random = np.random.default_rng(1)
start = time.perf_counter()
draws = [icc(table[random.integers(n, size=n)]) for _ in range(task["resamples"])]
ms = 1000 * (time.perf_counter() - start)
lower, upper = np.percentile(draws, [2.5, 97.5])
json.dump(
    {"version": pingouin.__version__, "ms": ms, "estimate": estimate, "lower": lower, "upper": upper},
    sys.stdout,
)
