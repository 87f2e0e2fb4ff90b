# Tests and linters. docs/testing.md describes them.
.PHONY: test test-tools test-go test-lit test-apps soak lint

REQUIRE := build/scripts/require.sh
LIT ?= lit-22
TESTS ?= test
SOAK_SECONDS ?= 1800
SOAK_SEED ?= $(shell date +%s)

# Debian packages, each with the command that shows its presence where there is one.
TEST_TOOLS += llvm-22-tools:$(LIT) clang-22:clang-22 flang-22:flang-22 g++:g++ gfortran:gfortran \
	libomp-22-dev libclang-rt-22-dev gdb:gdb valgrind:valgrind

GOLANGCI_LINT_VERSION := v2.12.2
GOLANGCI_LINT ?= $(or $(shell command -v golangci-lint),$(OUT)/tools/golangci-lint)

test: test-tools
	$(MAKE) all check-direct test-go test-lit

test-tools:
	@$(REQUIRE) $(TEST_TOOLS)

test-go:
	$(GO) test -race ./...

test-lit: all
	$(LIT) --succinct --verbose --param out=$(OUT) $(LITFLAGS) $(TESTS)

test-apps: all
	test/apps/compare $(OUT) $(APPS)

soak: all
	@$(REQUIRE) $(TEST_TOOLS)
	$(LIT) --show-all --param out=$(OUT) --param compilers=gcc,clang --param soak="$(SOAK_SECONDS) $(SOAK_SEED)" \
		--param timeout=$$(($(SOAK_SECONDS) + 120)) --workers 2 test/soak

# The library is built with the tag `direct` and the Go tests without it, so both views are checked.
# go vet cannot leave the tests out, so it sees the first view only from within golangci-lint.
lint: $(GOLANGCI_LINT)
	@$(REQUIRE) shellcheck:shellcheck
	@unformatted=$$(gofmt -l $$(git ls-files '*.go')); test -z "$$unformatted" || { echo "Not formatted: $$unformatted"; exit 1; }
	$(GO) vet -unsafeptr=false ./...
	$(GOLANGCI_LINT) run ./...
	$(GOLANGCI_LINT) run --build-tags direct --tests=false ./...
	shellcheck $$(git grep -lE '^#!.*[/ ](ba)?sh$$' -- ':!*.md')

$(OUT)/tools/golangci-lint:
	GOBIN=$(@D) $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
