"""Turns each test file into one lit test for every compiler of its language."""

from __future__ import annotations

import copy
import json
import os
import shlex
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import lit.formats
import lit.Test
from lit.LitConfig import LitConfig
from lit.TestingConfig import TestingConfig

LANGUAGES = {".c": "c", ".cpp": "c++", ".f90": "fortran", ".F90": "fortran", ".f": "fortran"}

# The drivers of each compiler, by language. A compiler's name is also its lit feature.
DRIVERS = {
    "gcc": {"c": "gcc", "c++": "g++"},
    "clang": {"c": "clang-22", "c++": "clang++-22"},
    "gfortran": {"fortran": "gfortran"},
    "flang": {"fortran": "flang-22"},
}
LLVM = ("clang", "flang")


@dataclass(frozen=True)
class Build:
    """The build under test, and how its programs are compiled and started."""

    tests: Path
    out: Path
    target: str  # a GNU triple, or empty for this machine
    run_prefix: str
    timeout: int
    compilers: tuple[str, ...]
    on_weft: bool

    @staticmethod
    def from_parameters(tests: Path, lit_config: LitConfig) -> Build:
        given = lit_config.params
        build = Build(
            tests=tests,
            out=Path(given.get("out", tests.parent / "out")).resolve(),
            target=given.get("target", ""),
            run_prefix=given.get("run_prefix", ""),
            timeout=int(given.get("timeout", 60)),
            compilers=tuple(given.get("compilers", ",".join(DRIVERS)).split(",")),
            on_weft=given.get("runtime") != "system",
        )
        if unknown := set(build.compilers) - set(DRIVERS):
            lit_config.fatal(f"unknown compilers {sorted(unknown)}; choose from {', '.join(DRIVERS)}")
        if build.on_weft and not build.library.exists():
            lit_config.fatal(f"{build.library} does not exist; run make first")
        build.compile_guard()
        return build

    @property
    def scratch(self) -> Path:
        return self.out / ("test" if self.on_weft else "test-system")

    @property
    def windows(self) -> bool:
        return "mingw" in self.target

    @property
    def library(self) -> Path:
        return self.out / ("bin/libomp.dll" if self.windows else "lib/libomp.so.5")

    @property
    def guard(self) -> Path:
        return self.scratch / "served_by_weft.o"

    def driver(self, compiler: str, language: str) -> list[str]:
        name = DRIVERS[compiler][language]
        if not self.target:
            return [name]
        return [name, f"--target={self.target}"] if compiler in LLVM else [f"{self.target}-{name}"]

    def compile_guard(self) -> None:
        """Compiles the object that stops a test whose OpenMP calls would not reach this build."""
        self.scratch.mkdir(parents=True, exist_ok=True)
        source = self.tests / "support" / f"served_by_weft_{'windows' if self.windows else 'posix'}.c"
        flags = ["-c", "-O1", "-Wall", "-Wextra", "-Werror", "-fPIC", f"-DWEFT_LIBRARY={json.dumps(str(self.library))}"]
        subprocess.run([*self.driver("gcc", "c"), *flags, source, "-o", self.guard], check=True)

    def features(self) -> set[str]:
        machine = self.target.split("-")[0] or os.uname().machine
        features = {machine, "emulated" if self.run_prefix else "native"}
        features |= {"windows"} if self.windows else {"posix", "linux"}
        if "qemu" in self.run_prefix:
            features.add("qemu")
        if self.on_weft:
            features.add("weft")
        if len(os.sched_getaffinity(0)) > 1:
            features.add("multicore")
        return features

    def command(self, compiler: str, language: str) -> str:
        flags = ["-Werror"] if compiler == "flang" else ["-Wall", "-Wextra", "-Werror"]
        if language != "fortran":  # a RUN line is continued by a backslash, and MinGW has a <process.h> of its own
            flags += ["-Wno-comment", "-iquote", str(self.tests / "support")]
        return shlex.join([*self.driver(compiler, language), "-O1", *flags])

    def substitutions(self, compiler: str, language: str) -> list[tuple[str, str]]:
        """Returns patterns in the order that lit applies them: one may use those after it."""
        lib = self.out / "lib"
        headers = ["-I", str(self.out / "include")] if self.on_weft else []
        link = [str(self.guard), f"-L{lib}", f"-Wl,-rpath,{lib}"] if self.on_weft else []
        if self.windows:  # test/support/wine.sh leads to the DLL, and the tests sleep and start threads by POSIX's names
            link = [*link[:2], "-lpthread"]
        return [
            ("%compile", "%cc %openmp %s -o %t%exe %link"),
            ("%run", "%start %t%exe"),
            ("%start", f"timeout -k 5 {self.timeout} {self.run_prefix}"),
            ("%cc", self.command(compiler, language)),
            ("%clang", self.command("clang", "c")),
            ("%openmp", shlex.join(["-fopenmp", *headers])),
            ("%link", shlex.join([*link, "-lm"])),
            ("%guard", shlex.quote(str(self.guard))),
            ("%exe", ".exe" if self.windows else ""),
            ("%weft", shlex.quote(str(self.out))),
            ("%root", shlex.quote(str(self.tests.parent))),
        ]


class EachCompiler(lit.formats.ShTest):
    """Runs a source file's RUN lines in bash once for each compiler, and a .test file's once, with gcc."""

    def __init__(self, build: Build) -> None:
        super().__init__(execute_external=True)
        self.build = build

    def getTestsForPath(
        self, suite: lit.Test.TestSuite, path: tuple[str, ...], lit_config: LitConfig, config: TestingConfig
    ) -> Iterator[lit.Test.Test]:
        suffix = Path(path[-1]).suffix
        language = LANGUAGES.get(suffix, "c")
        compilers = self.build.compilers if suffix in LANGUAGES else ("gcc",)
        for _ in super().getTestsForPath(suite, path, lit_config, config):
            for compiler in compilers:
                if language in DRIVERS[compiler]:
                    yield self.variant(suite, path, config, compiler, language)

    def variant(
        self, suite: lit.Test.TestSuite, path: tuple[str, ...], config: TestingConfig, compiler: str, language: str
    ) -> lit.Test.Test:
        config = copy.copy(config)
        config.name = compiler
        config.available_features = config.available_features | {compiler}
        config.substitutions = config.substitutions + self.build.substitutions(compiler, language)
        own_suite = lit.Test.TestSuite(compiler, suite.source_root, str(self.build.scratch / compiler), config)
        test = lit.Test.Test(own_suite, path, config)
        own_suite.test_times = None  # lit expects them dropped after discovery, and only knows its own suites
        return test
