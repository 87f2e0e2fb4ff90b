# The headers and the Fortran module's source, copied from include/.
HEADERS := $(patsubst include/%,$(OUT)/include/%,$(wildcard include/*.h include/*.f90))

all: $(HEADERS)

$(HEADERS): $(OUT)/include/%: include/%
	@mkdir -p $(@D)
	cp $< $@
