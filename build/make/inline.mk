# Lets the compiler inline more in the packages that the constructs run through: see build/inline.
# The budget is where the gain ends (bench: fibonacci, all-producing).
INLINE_PROFILE := $(OUT)/gen/inline.profile
# A nil check reads the first byte of a struct, and so would pull a cache line away from the thread that owns it.
# Without the checks a nil pointer still faults.
INLINE_FLAGS := -l=4 -pgoprofile=$(INLINE_PROFILE) -d=disablenil,pgoinlinebudget=700,pgoinlinecdfthreshold=100
INLINED := ftn gomp kmp $(addprefix internal/,lock loop profile task team wait)

$(OUT)/gen/stamp: $(INLINE_PROFILE)

$(INLINE_PROFILE): $(wildcard $(INLINED:=/*.go) build/inline/*.go)
	@mkdir -p $(@D)
	$(HOST_RUN) ./build/inline $(INLINED) > $@
