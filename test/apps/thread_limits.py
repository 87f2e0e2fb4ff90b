"""Prints the thread count that scikit-learn sees inside and after a threadpoolctl limit."""

import numpy as np
import threadpoolctl
from sklearn.cluster import KMeans
from sklearn.utils._openmp_helpers import _openmp_effective_n_threads as effective_threads

with threadpoolctl.threadpool_limits(1, user_api="openmp"):
    inside = effective_threads()
KMeans(8, n_init=1, random_state=0).fit(np.random.RandomState(0).rand(20000, 8))
print("limited", inside, "restored", effective_threads())
