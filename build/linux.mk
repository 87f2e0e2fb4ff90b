# The libraries' names on Linux, and how they are linked.
LIBRARY := $(OUT)/lib/libomp.so.5
OTHER_NAMES := $(addprefix $(OUT)/lib/,libomp.so libiomp5.so libgomp.so libgomp.so.1)
# -z nodelete: workers and thread-exit hooks outlive a dlclose.
SYSTEM_LINK_FLAGS := $(GEN)/aliases.ld -Wl,--version-script=$(GEN)/versions.map,-soname,libomp.so.5,-z,nodelete,-z,defs -lpthread -ldl

STUBS := $(OUT)/lib/libompstubs.so
STUBS_LINK_FLAGS := -Wl,-soname,libompstubs.so,-Bsymbolic-functions,-z,defs

$(OTHER_NAMES): | $(LIBRARY)
	ln -sf libomp.so.5 $@
