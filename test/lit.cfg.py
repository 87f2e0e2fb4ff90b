"""Configures Weft's lit suite. docs/testing.md lists its parameters, substitutions and features."""

import os
import shutil
import sys
from pathlib import Path

root = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(root / "support"))

import toolchains

build = toolchains.Build.from_parameters(root, lit_config)

config.name = "weft"
config.suffixes = [*toolchains.LANGUAGES, ".test"]
config.excludes = ["Inputs", "support", "apps"]
config.test_source_root = str(root)
config.test_exec_root = str(build.scratch)
config.test_format = toolchains.EachCompiler(build)
config.available_features |= build.features()

# FileCheck, not, count and split-file are installed beside lit.
llvm_bin = Path(shutil.which("FileCheck-22") or shutil.which("FileCheck") or sys.argv[0]).resolve().parent
config.environment["PATH"] = os.pathsep.join([os.environ["PATH"], str(llvm_bin)])
config.environment["LC_ALL"] = "C"
config.environment.pop("LD_LIBRARY_PATH", None)
config.environment.pop("LD_PRELOAD", None)
for name, value in os.environ.items():
    if name == "HOME" or name.startswith(("WINE", "QEMU_")) or name in ("GOCACHE", "GOPATH", "GOPROXY", "GOMODCACHE"):
        config.environment[name] = value
