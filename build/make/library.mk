# The runtime library. docs/architecture.md explains each step.
.PHONY: check-direct

GEN := $(OUT)/gen
include build/$(GOOS).mk

# Files for every platform, and those whose suffix names this one.
for_target = $(foreach f,$1,$(if $(filter-out $(GOOS) $(GOARCH),$(filter linux windows amd64 arm64,$(subst _, ,$(basename $(notdir $f))))),,$f))
SHIM_OBJECTS := $(patsubst cshim/%,$(GEN)/%.o,$(call for_target,$(wildcard cshim/*.c cshim/*.S))) $(GEN)/wrappers.o $(GEN)/atomics.o
SHIM_FLAGS_amd64 := -mno-red-zone
SHIM_FLAGS := -O2 -fPIC -fno-omit-frame-pointer -fno-stack-protector -Wall -Wextra -Werror -Wno-frame-address \
	-Icshim -DENTRY_HEADER='"entry_$(GOARCH).h"' $(SHIM_FLAGS_$(GOARCH))
RUNTIME_SOURCES := go.mod $(shell find cshim ftn gomp kmp internal -type f ! -name '*_test.go' ! -path '*/testdata/*')

# With no collector there is nothing for write barriers to tell.
DIRECT_FLAGS := -wb=false $(INLINE_FLAGS)
DIRECT_BUILD := CGO_ENABLED=1 CC='$(CC)' $(GO) build -tags direct -overlay $(GEN)/overlay.json
HOST_RUN := GOOS= GOARCH= CC= CGO_ENABLED=0 $(GO) run
LINK_FLAGS := $(SHIM_OBJECTS) -Wl,-T,$(CURDIR)/build/direct_$(GOOS).ld $(SYSTEM_LINK_FLAGS)

all: $(LIBRARY) $(OTHER_NAMES)

$(GEN)/stamp: $(RUNTIME_SOURCES) $(wildcard build/exports/*) include/omp.h
	@mkdir -p $(GEN)
	$(HOST_RUN) -exec 'env GOOS=$(GOOS) GOARCH=$(GOARCH)' ./build/exports $(GEN)
	@touch $@

$(GEN)/wrappers.c $(GEN)/atomics.c: $(GEN)/stamp ;

$(GEN)/wrappers.o $(GEN)/atomics.o: %.o: %.c $(wildcard cshim/*.h)
	$(CC) $(SHIM_FLAGS) -c $< -o $@

$(GEN)/%.o: cshim/% $(wildcard cshim/*.h)
	@mkdir -p $(GEN)
	$(CC) $(SHIM_FLAGS) -g -c $< -o $@

# Built aside and then moved, since running programs may have the old file mapped.
$(LIBRARY): $(GEN)/stamp $(SHIM_OBJECTS) build/direct_$(GOOS).ld build/$(GOOS).mk build/link.sh build/make/library.mk $(wildcard build/patch/*)
	@mkdir -p $(@D) && rm -f $(GEN)/$(@F)
	WEFT_CC='$(CC)' WEFT_GEN=$(GEN) $(DIRECT_BUILD) -buildmode=c-shared -gcflags='weft/...=$(DIRECT_FLAGS)' \
		-ldflags='-linkmode=external -extld=$(CURDIR)/build/link.sh "-extldflags=$(LINK_FLAGS)"' -o $(GEN)/$(@F) ./cmd/libomp
	$(HOST_RUN) ./build/patch $(GEN)/$(@F)
	mv $(GEN)/$(@F) $@

check-direct: $(GEN)/stamp
	$(DIRECT_BUILD) -buildmode=archive -gcflags='all=-S' -gcflags='weft/...=-S $(DIRECT_FLAGS)' \
		$$(sed 's/\.[^.]*$$//' $(GEN)/entries.txt | sort -u) 2>&1 | $(HOST_RUN) ./build/directcheck $(GEN)/entries.txt \
		$(if $(filter amd64,$(GOARCH)),$(GEN)/leaves.txt)
