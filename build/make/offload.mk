# libweftoffload, which docs/offload.md describes. It is ordinary Go, and shares only internal/next and internal/sys with the runtime.
.PHONY: offload

OFFLOAD_SOURCES := $(filter-out %_test.go,$(wildcard cmd/libweftoffload/* offload/*.go offload/*/*.go internal/next/*.go internal/sys/*.go)) go.mod
OFFLOAD_ROUTINES := $(shell sed -n 's|^//export \(ol.*\)|\1|p' cmd/libweftoffload/main.go)
# A WithCodeLoc twin takes one more argument at the end, which can be ignored, so it is an alias.
OFFLOAD_LDFLAGS := -Wl,-soname,libweftoffload.so -Wl,--version-script=$(CURDIR)/cmd/libweftoffload/exports.map \
	$(foreach routine,$(OFFLOAD_ROUTINES),-Wl,--defsym=$(routine)WithCodeLoc=$(routine))

TEST_TOOLS += liboffload-22-dev clang-tools-22 llvm-22 lld-22:ld.lld-22

ifeq ($(GOOS),linux)
all: offload
endif
offload: $(OUT)/lib/libweftoffload.so

# Go does not notice a change of the version script, so the old library must not be there to reuse.
$(OUT)/lib/libweftoffload.so: $(OFFLOAD_SOURCES)
	@mkdir -p $(@D) && rm -f $@
	@echo "$(GO) build ./cmd/libweftoffload"
	@CGO_ENABLED=1 CC="$(CC)" $(GO) build -buildmode=c-shared -ldflags='-extldflags "$(OFFLOAD_LDFLAGS)"' -o $@ ./cmd/libweftoffload
	@rm -f $(@:.so=.h)
