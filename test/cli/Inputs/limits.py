"""Prints the runtime that threadpoolctl finds, and its team size before, under and after a limit."""

import ctypes

import threadpoolctl

team_size = ctypes.CDLL("libgomp.so.1").omp_get_max_threads
(runtime,) = threadpoolctl.threadpool_info()
with threadpoolctl.threadpool_limits(2, user_api="openmp"):
    limited = team_size()
print(runtime["filepath"], runtime["num_threads"], limited, team_size())
