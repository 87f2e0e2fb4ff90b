// What direct code cannot say in Go. Each routine is entered by Go's register convention, as a func value:
// arguments in rax, rbx, rcx, rdi and rsi, and the result in rax. C keeps xmm15 zero here.

// A func value points at a word that holds the code's address.
.macro THUNK name
	.section .rdata, "dr"
	.balign 8
	.globl \name\()_func
\name\()_func: .quad \name
	.text
	.balign 32
	.seh_proc \name
\name:
.endm

.macro END name
	ret
	.seh_endproc
.endm

.macro OPEN_FRAME
	push %rbp
	.seh_pushreg %rbp
	mov %rsp, %rbp
	.seh_setframe %rbp, 0
	.seh_endprologue
	and $-16, %rsp
.endm

// The callee may store its four register arguments above its return address.
.macro CALL_AND_CLOSE_FRAME
	mov %rcx, %rdx
	mov %rbx, %rcx
	sub $32, %rsp
	call *%rax
	nop // or an unwinder would take the return address for the epilogue
	lea (%rbp), %rsp
	pop %rbp
.endm

// func(fn, a, b, c, d uintptr) uintptr
THUNK weft_call
	OPEN_FRAME
	mov %rdi, %r8
	mov %rsi, %r9
	CALL_AND_CLOSE_FRAME
END weft_call

// func(fn, a, b, rest, n uintptr) uintptr calls fn(a, b, rest[0], ..., rest[n-1]). It reads at least two words of rest.
THUNK weft_call_many
	OPEN_FRAME
	cmp $2, %rsi
	jbe 2f
	test $1, %sil // an odd number of words on the stack would misalign it
	jz 1f
	push %rax
1:	push -8(%rdi, %rsi, 8)
	dec %rsi
	cmp $2, %rsi
	ja 1b
2:	mov (%rdi), %r8
	mov 8(%rdi), %r9
	CALL_AND_CLOSE_FRAME
END weft_call_many

// Nothing below rsp is safe.
#define SCRATCH 0
#define OPEN_SCRATCH sub $8, %rsp; .seh_stackalloc 8; .seh_endprologue
#define CLOSE_SCRATCH add $8, %rsp
#include "instructions_amd64.h"

// Stands in for runtime.morestack (see build/patch). Touching the guard page commits it and lowers the stack limit,
// and Go's prologue then tries again.
	.globl weft_grow_stack
weft_grow_stack:
	mov %gs:0x10, %rax
	testb %al, -1(%rax)
	ret
