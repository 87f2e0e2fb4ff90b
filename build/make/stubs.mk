# The omp_* routines with serial meaning, for programs built without -fopenmp.
all: $(STUBS)

$(GEN)/stubs.c: $(GEN)/stamp ;

$(STUBS): $(GEN)/stubs.c include/omp.h
	@mkdir -p $(@D)
	$(CC) -O2 -fPIC -shared -fno-strict-aliasing -Wall -Wextra -Werror -Wno-unused-parameter -Iinclude $< -o $@ $(STUBS_LINK_FLAGS)
