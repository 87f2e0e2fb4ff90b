# Installing and packaging. See docs/install.md.
.PHONY: install uninstall dist

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/^const Number = "\(.*\)"$$/\1/p' internal/version/version.go)

# Paths reach the scripts through the environment, where they need no quoting.
install uninstall: export WEFT_ROOT = $(DESTDIR)$(PREFIX)

install: all
	@build/package/install.sh $(OUT) $(VERSION) "$$WEFT_ROOT"

uninstall:
	@build/package/install.sh --remove "$$WEFT_ROOT"

DIST ?= $(OUT)/dist

dist: all
	@build/package/dist.sh $(OUT) $(VERSION) $(GOARCH) $(DIST)

TEST_TOOLS += cmake:cmake pkgconf:pkg-config git:git jq:jq libxml2-utils:xmllint mpich libmpich-dev python3-threadpoolctl
