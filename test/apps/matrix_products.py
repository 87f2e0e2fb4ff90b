"""Prints a digest of matrix products computed by OpenBLAS's OpenMP build."""

import ctypes
import hashlib
import importlib
import sysconfig

import threadpoolctl

directory = f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}/openblas-openmp/"
for name in ("libopenblas.so.0", "libblas.so.3", "liblapack.so.3"):
    ctypes.CDLL(directory + name)
np = importlib.import_module("numpy")  # only now, so that it finds these libraries loaded

layers = {pool["threading_layer"] for pool in threadpoolctl.threadpool_info() if pool["user_api"] == "blas"}
assert layers == {"openmp"}, layers
a = np.random.RandomState(1).randint(-4, 5, (1200, 1200)).astype(float)
for _ in range(4):
    a = (a @ a.T + np.arange(1200)) % 7 - 3  # small integers: exact in any order
print(hashlib.md5(a.tobytes()).hexdigest(), f"{np.linalg.slogdet(a + 200 * np.eye(1200))[1]:.3f}")
