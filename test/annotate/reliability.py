"""Reads tables of ratings, with null for a gap, and prints alpha and kappa for each."""
import json
import sys

import krippendorff
import numpy as np
from sklearn.metrics import cohen_kappa_score

results = []
for table in json.load(sys.stdin):
    data = np.array(table, dtype=float)
    both = data[:2, ~np.isnan(data[:2]).any(axis=0)].astype(int)
    results.append({
        "ordinal": krippendorff.alpha(data, level_of_measurement="ordinal", value_domain=range(5)),
        "harm": krippendorff.alpha(np.where(np.isnan(data), np.nan, data >= 2), level_of_measurement="nominal"),
        "kappa": cohen_kappa_score(both[0], both[1], labels=range(5), weights="quadratic"),
    })
json.dump(results, sys.stdout)
