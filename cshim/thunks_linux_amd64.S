// What direct code cannot say in Go. Each routine is entered by Go's register convention, as a func value:
// arguments in rax, rbx, rcx, rdi and rsi, the result in rax, and xmm15 zero on return.

#include "thunks_linux.h"

.macro OPEN_FRAME
	push %rbp
	.cfi_def_cfa_offset 16
	.cfi_offset rbp, -16
	mov %rsp, %rbp
	.cfi_def_cfa_register rbp
	and $-16, %rsp
.endm

.macro CALL_AND_CLOSE_FRAME
	call *%rax
	xorps %xmm15, %xmm15
	leave
	.cfi_def_cfa rsp, 8
	.cfi_restore rbp
.endm

// func(fn, a, b, c, d uintptr) uintptr
THUNK weft_call
	OPEN_FRAME
	mov %rdi, %rdx
	mov %rbx, %rdi
	xchg %rcx, %rsi
	CALL_AND_CLOSE_FRAME
END weft_call

// func(fn, a, b, rest, n uintptr) uintptr calls fn(a, b, rest[0], ..., rest[n-1]). It reads at least four words of rest.
THUNK weft_call_many
	OPEN_FRAME
	mov %rdi, %r10
	cmp $4, %rsi
	jbe 2f
	test $1, %sil // an odd number of words on the stack would misalign it
	jz 1f
	push %rax
1:	push -8(%r10, %rsi, 8)
	dec %rsi
	cmp $4, %rsi
	ja 1b
2:	mov %rbx, %rdi
	mov %rcx, %rsi
	mov (%r10), %rdx
	mov 8(%r10), %rcx
	mov 16(%r10), %r8
	mov 24(%r10), %r9
	CALL_AND_CLOSE_FRAME
END weft_call_many

// The red zone needs no opening.
#define SCRATCH -8
#define OPEN_SCRATCH
#define CLOSE_SCRATCH
#include "instructions_amd64.h"

	.section .rodata
	.balign 64
	.globl weft_g
	.hidden weft_g
weft_g: .zero 512

// Go emits no .eh_frame. One record covers all of its code, which build/direct_linux.ld puts last, after this label.
	.section .go_text, "ax"
go_text: nop
	.section .eh_frame, "a"
	.balign 8
0:	.long 1f - . - 4, 0
	.byte 1, 'z', 'R', 0, 1, 0x78, 16, 1, 0x1b // DWARF: version, augmentation, alignments, return column, encoding
	.byte 0x0c, 6, 16, 0x80 + 6, 2, 0x80 + 16, 1 // the rules of an ordinary %rbp frame
	.balign 8, 0
1:	.long 2f - . - 4, . - 0b, go_text - ., 1 << 24, 0
	.balign 8, 0
2:
	// build/direct_linux.ld moves this name onto Go's own slot.
	.section .tbss, "awT", %nobits
	.balign 8
	.weak weft_go_slot
	.hidden weft_go_slot
	.type weft_go_slot, %tls_object
weft_go_slot: .zero 8

	.section .note.GNU-stack, "", %progbits
