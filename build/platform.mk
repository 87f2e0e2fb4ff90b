# The platform to build for. GOOS or GOARCH asks for a cross build, which has a compiler and a directory of its own.
# Builds run on Linux. Go is not asked, since `sudo make install` may not find it.
HOST := linux-$(patsubst x86_64,amd64,$(patsubst aarch64,arm64,$(shell uname -m)))
ifeq ($(GOOS),windows)
GOARCH ?= amd64
endif
GOOS ?= $(word 1,$(subst -, ,$(HOST)))
GOARCH ?= $(word 2,$(subst -, ,$(HOST)))
PLATFORM := $(GOOS)-$(GOARCH)

TRIPLE_linux-amd64 := x86_64-linux-gnu
TRIPLE_linux-arm64 := aarch64-linux-gnu
TRIPLE_windows-amd64 := x86_64-w64-mingw32
TRIPLE := $(or $(TRIPLE_$(PLATFORM)),$(error Weft runs on linux-amd64, linux-arm64 and windows-amd64, not on $(PLATFORM)))

ifneq ($(PLATFORM),$(HOST))
export GOOS GOARCH
OUT ?= out/$(PLATFORM)
ifeq ($(origin CC),default)
CC := $(TRIPLE)-gcc
endif
endif
