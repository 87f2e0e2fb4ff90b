# The libraries' names on Windows, and how they are linked. -static keeps them from needing any DLL of MinGW's.
LIBRARY := $(OUT)/bin/libomp.dll
IMPORT_LIBRARIES := $(OUT)/lib/libomp.dll.a $(OUT)/lib/libgomp.dll.a
OTHER_NAMES := $(OUT)/bin/libgomp-1.dll $(IMPORT_LIBRARIES)
SYSTEM_LINK_FLAGS := -static

STUBS := $(OUT)/bin/libompstubs.dll
STUBS_LINK_FLAGS := -static -lpthread -Wl,--exclude-libs,ALL,--out-implib,$(OUT)/lib/libompstubs.dll.a

$(GEN)/libomp.def $(GEN)/libgomp.def: $(GEN)/stamp ;

# Both lead to libomp.dll, so gcc's -lgomp needs no detour.
$(IMPORT_LIBRARIES): $(GEN)/libomp.def
	@mkdir -p $(@D)
	$$($(CC) -print-prog-name=dlltool) --input-def $< --output-lib $@ --temp-prefix $(GEN)/$(@F)

$(STUBS): | $(IMPORT_LIBRARIES)

# It holds no code, and forwards each name to libomp.dll.
$(OUT)/bin/libgomp-1.dll: $(GEN)/libgomp.def
	@mkdir -p $(@D)
	$(CC) -shared -nostdlib -Wl,--entry=0 $< -o $@
