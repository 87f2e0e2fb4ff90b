// Opens and closes a routine in assembly that Go calls as a func value.

// A func value points at a word that holds the code's address.
.macro THUNK name
	.section .data.rel.ro, "aw"
	.balign 8
	.globl \name\()_func
	.hidden \name\()_func
\name\()_func: .quad \name
	.text
	.balign 32
	.type \name, %function
\name:
	.cfi_startproc
.endm

.macro END name
	ret
	.cfi_endproc
	.size \name, . - \name
.endm
