# `make bench` compares Weft with its peers, and `make run` shows one example. See docs/benchmark.md.
.PHONY: bench bench-apps bench-build bench-driver bench-peers run

BENCH := $(OUT)/bench
BENCH_CLANG ?= clang-22
BENCH_FLAGS ?=
# Directories that hold further peers. Without any, micromamba installs conda-forge's.
BENCH_PEERS ?= $(if $(shell command -v micromamba),$(BENCH)/conda/llvm-openmp $(BENCH)/conda/libgomp)

bench_warnings := -Wall -Wextra -Werror
bench_cflags := -std=gnu11 -O2 -fopenmp $(bench_warnings) -Ibench/harness
# With lazy binding, a symbol that a runtime lacks fails only the cases that call it.
bench_libs := -Wl,-z,lazy -pthread -ldl -lm
bench_cc_gcc := gcc
bench_cc_clang := $(BENCH_CLANG)

bench_sources := $(basename $(notdir $(wildcard bench/cases/*.c)))
bench_programs := $(bench_sources:%=$(BENCH)/gcc/%)
ifneq ($(shell command -v $(BENCH_CLANG)),)
bench_programs += $(bench_sources:%=$(BENCH)/clang/%) $(BENCH)/counter.so
endif
ifneq ($(shell command -v gfortran),)
bench_programs += $(BENCH)/gfortran/fortran
endif

bench: all bench-build
	$(BENCH)/bench -markdown $(BENCH)/tables.md -chart $(BENCH)/chart.svg $(BENCH_FLAGS)

bench-apps: all bench-driver bench-peers
	$(BENCH)/bench -tables apps,apps-busy -markdown $(BENCH)/apps.md $(BENCH_FLAGS)

bench-build: $(bench_programs) bench-driver bench-peers

bench-driver:
	$(GO) build -o $(BENCH)/bench ./bench

bench-peers: $(filter $(BENCH)/conda/%,$(BENCH_PEERS))
	@bench/peers.sh $(BENCH)/peers $(BENCH_PEERS)

# Without a network the benchmark goes on with the system's runtimes.
bench_major_llvm-openmp := 23
bench_major_libgomp := 16
$(BENCH)/conda/%:
	-micromamba create -q -y -p $@ -c conda-forge '$*=$(bench_major_$*)'

$(BENCH)/harness-gcc.o $(BENCH)/harness-clang.o: $(BENCH)/harness-%.o: bench/harness/harness.c bench/harness/harness.h
	@mkdir -p $(BENCH)/$*
	$(bench_cc_$*) $(bench_cflags) -c -o $@ $<

$(BENCH)/gcc/%: bench/cases/%.c $(BENCH)/harness-gcc.o
	$(bench_cc_gcc) $(bench_cflags) -o $@ $^ $(bench_libs)

$(BENCH)/clang/%: bench/cases/%.c $(BENCH)/harness-clang.o
	$(bench_cc_clang) $(bench_cflags) -o $@ $^ $(bench_libs)

$(BENCH)/gfortran/fortran: bench/fortran/kernels.f90 bench/fortran/cases.c $(BENCH)/harness-gcc.o
	@mkdir -p $(@D)
	gcc $(bench_cflags) -c -o $(BENCH)/fortran-cases.o bench/fortran/cases.c
	gfortran -O2 -fopenmp $(bench_warnings) -J$(BENCH) -o $@ $< $(BENCH)/fortran-cases.o $(BENCH)/harness-gcc.o $(bench_libs)

$(BENCH)/counter.so: bench/harness/counter.c
	@mkdir -p $(@D)
	$(BENCH_CLANG) -O2 $(bench_warnings) -shared -fPIC -o $@ $<

run: all $(OUT)/examples/heat
	@examples/compare.sh $(OUT)/lib $(OUT)/examples/heat

$(OUT)/examples/heat: examples/heat.c
	@mkdir -p $(@D)
	gcc -O2 -fopenmp $(bench_warnings) -o $@ $< -lm
