# The headers: C's are copied from include/, and Fortran's are generated with the exports.
HEADERS := $(patsubst include/%,$(OUT)/include/%,$(wildcard include/*.h))
FORTRAN_HEADERS := $(OUT)/include/omp_lib.h $(OUT)/include/omp_lib.F90

all: $(HEADERS) $(FORTRAN_HEADERS)

$(HEADERS): $(OUT)/include/%: include/%
	@mkdir -p $(@D)
	cp $< $@

$(FORTRAN_HEADERS): $(OUT)/gen/stamp
	@mkdir -p $(@D)
	cp $(OUT)/gen/$(@F) $@
