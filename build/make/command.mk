# The weft command, which is for Linux only, and what it preloads. See docs/command.md.

ifeq ($(GOOS),linux)
all: $(OUT)/bin/weft $(OUT)/lib/libweftrun.so $(OUT)/lib/libweft.so
endif

$(OUT)/bin/weft: go.mod $(shell find cmd/weft internal -type f ! -name '*_test.go' ! -path '*/testdata/*')
	CGO_ENABLED=1 CC='$(CC)' $(GO) build -ldflags=-s -o $@ ./cmd/weft
	@touch $@

$(OUT)/lib/libweftrun.so: cmd/weft/preload/unpinned.c
	@mkdir -p $(@D)
	$(CC) -O2 -Wall -Wextra -Werror -shared -fPIC -o $@ $< -ldl

$(OUT)/lib/libweft.so: | $(OUT)/lib/libomp.so.5
	ln -sf libomp.so.5 $@
