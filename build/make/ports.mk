# Tests of the other platforms, cross-built and emulated. docs/platforms.md describes them.
.PHONY: test-arm64 test-windows test-emulated lint-windows

# Debian has flang's own runtime library only for the host.
PORT_COMPILERS ?= gcc,clang,gfortran

PORT_TOOLS = llvm-22-tools:$(LIT) $(if $(findstring clang,$(PORT_COMPILERS)),clang-22:clang-22)
EMULATOR_linux-arm64 := qemu-aarch64 -L /usr/aarch64-linux-gnu
EMULATOR_windows-amd64 := $(CURDIR)/test/support/wine.sh $(OUT)

test-windows:
	@$(REQUIRE) $(PORT_TOOLS) gcc-mingw-w64-x86-64-posix g++-mingw-w64-x86-64-posix gfortran-mingw-w64-x86-64-posix wine wine64
	$(MAKE) GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc OUT=$(OUT)/windows-amd64 test-emulated

test-arm64:
	@$(REQUIRE) $(PORT_TOOLS) gcc-aarch64-linux-gnu g++-aarch64-linux-gnu gfortran-aarch64-linux-gnu qemu-user:qemu-aarch64
	$(MAKE) GOOS=linux GOARCH=arm64 CC=aarch64-linux-gnu-gcc OUT=$(OUT)/linux-arm64 test-emulated

test-emulated: all check-direct
	$(if $(filter windows,$(GOOS)),$(EMULATOR_$(PLATFORM)) --boot)
	$(LIT) --succinct --verbose --param out=$(OUT) --param target=$(TRIPLE) --param compilers=$(PORT_COMPILERS) \
		--param run_prefix='$(EMULATOR_$(PLATFORM))' $(LITFLAGS) $(TESTS)

# `make lint` does not see the files for Windows. arm64 has no Go of its own.
lint-windows: $(GOLANGCI_LINT)
	@$(REQUIRE) gcc-mingw-w64-x86-64-posix
	GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc \
		$(GOLANGCI_LINT) run --build-tags direct --tests=false $$(git ls-files '*_windows.go' | xargs dirname | sort -u)
