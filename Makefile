# `make` builds the library and its headers into out/. Each file in build/make/ adds one part.
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.PHONY: all clean

GO ?= go
include build/platform.mk
OUT ?= out
override OUT := $(abspath $(OUT))
export GOFLAGS += -buildvcs=false -trimpath

include $(sort $(wildcard build/make/*.mk))

clean:
	rm -rf $(OUT)
