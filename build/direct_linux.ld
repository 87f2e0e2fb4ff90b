/* Drops the Go runtime's constructor, so that it never starts, and Go's frame information,
   which gdb would prefer to the better record in cshim/. */
SECTIONS { /DISCARD/ : { */go.o(.init_array .debug_frame) } } INSERT BEFORE .init_array;

/* Names the Go runtime's thread-local slot. */
SECTIONS { .tbss : ALIGN(8) { HIDDEN(weft_go_slot = .); */go.o(.tbss) *(.tbss .tbss.* .tcommon) } } INSERT AFTER .tdata;

/* Puts Go's code last, under that one unwinding record. */
SECTIONS { .go_text : { KEEP(*(.go_text)) */go.o(.text) } } INSERT AFTER .fini;
