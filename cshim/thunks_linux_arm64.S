// What direct code cannot say in Go, and the way into Go.

// The frame of weft_call_go, from the bottom: a word of Go's and its room to spill eleven arguments, the stand-in for
// the goroutine, the frame record, and the registers that C expects to be kept.
#define GOROUTINE 96
#define RECORD (GOROUTINE + 64)
#define KEPT (RECORD + 16)
#define VECTORS (KEPT + 80)
#define FRAME (VECTORS + 128)

.macro KEEP first, second, at
	stp \first, \second, [sp, #\at]
	.cfi_rel_offset \first, \at
	.cfi_rel_offset \second, \at + 8
.endm

.macro KEEP_VECTORS first, second, at
	stp q\first, q\second, [sp, #\at]
	.cfi_rel_offset d\first, \at
	.cfi_rel_offset d\second, \at + 16
.endm

// Calls the Go function in x9 with the arguments in place.
//
// Go saves each frame pointer below sp, where a signal handler on the same stack overwrites it. So nothing trusts
// those: the goroutine register points into this frame, and unwinders go by that.
	.text
	.balign 32
	.globl weft_call_go
	.hidden weft_call_go
	.type weft_call_go, %function
weft_call_go:
	.cfi_startproc
	sub sp, sp, #FRAME
	.cfi_def_cfa_offset FRAME
	KEEP x29, x30, RECORD
	KEEP x19, x20, KEPT
	KEEP x21, x22, KEPT + 16
	KEEP x23, x24, KEPT + 32
	KEEP x25, x26, KEPT + 48
	KEEP x27, x28, KEPT + 64
	KEEP_VECTORS 8, 9, VECTORS
	KEEP_VECTORS 10, 11, VECTORS + 32
	KEEP_VECTORS 12, 13, VECTORS + 64
	KEEP_VECTORS 14, 15, VECTORS + 96
	add x29, sp, #RECORD
	add x28, sp, #GOROUTINE
	adr x10, 1f
	stp x10, xzr, [x28, #8] // where Go's code returns to, and a stack guard that no prologue reaches
	blr x9
1:	ldp x29, x30, [sp, #RECORD]
	ldp x19, x20, [sp, #KEPT]
	ldp x21, x22, [sp, #KEPT + 16]
	ldp x23, x24, [sp, #KEPT + 32]
	ldp x25, x26, [sp, #KEPT + 48]
	ldp x27, x28, [sp, #KEPT + 64]
	ldp q8, q9, [sp, #VECTORS]
	ldp q10, q11, [sp, #VECTORS + 32]
	ldp q12, q13, [sp, #VECTORS + 64]
	ldp q14, q15, [sp, #VECTORS + 96]
	add sp, sp, #FRAME
	.cfi_def_cfa_offset 0
	.cfi_restore x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29, x30, d8, d9, d10, d11, d12, d13, d14, d15
	ret
	.cfi_endproc
	.size weft_call_go, . - weft_call_go

// The other routines are entered by Go's register convention, as func values: arguments from x0 on, the result in x0.
#include "thunks_linux.h"

// The top of the frame is where the caller has saved its frame pointer. The record leads straight to weft_call_go's.
.macro OPEN_FRAME
	add x29, x28, #RECORD - GOROUTINE
	stp x29, x30, [sp, #-32]!
	.cfi_def_cfa_offset 32
	.cfi_rel_offset x29, 0
	.cfi_rel_offset x30, 8
	mov x29, sp
	.cfi_def_cfa_register x29
	mov x9, x0
	mov x0, x1
	mov x1, x2
.endm

.macro CALL_AND_CLOSE_FRAME
	blr x9
	mov sp, x29
	ldp x29, x30, [sp], #32
	.cfi_def_cfa sp, 0
	.cfi_restore x29, x30
.endm

// func(fn, a, b, c, d uintptr) uintptr
THUNK weft_call
	OPEN_FRAME
	mov x2, x3
	mov x3, x4
	CALL_AND_CLOSE_FRAME
END weft_call

// func(fn, a, b, rest, n uintptr) uintptr calls fn(a, b, rest[0], ..., rest[n-1]). It reads at least four words of rest.
THUNK weft_call_many
	OPEN_FRAME
	mov x10, x3
	cmp x4, #5
	b.lo 2f
	ldr x6, [x10, #32]
	b.eq 2f
	ldr x7, [x10, #40]
	subs x4, x4, #6
	b.eq 2f
	sub x11, sp, x4, lsl #3
	and sp, x11, #-16
	add x11, x10, #48
1:	subs x4, x4, #1
	ldr x12, [x11, x4, lsl #3]
	str x12, [sp, x4, lsl #3]
	b.ne 1b
2:	ldp x2, x3, [x10]
	ldp x4, x5, [x10, #16]
	CALL_AND_CLOSE_FRAME
END weft_call_many

// func() drains the pipeline, which takes about as long as x86's pause. On most cores yield takes no time at all.
THUNK weft_pause
	isb
END weft_pause

// func()
THUNK weft_await_loads
	dsb ld
	isb
END weft_await_loads

// func() uint64 scales the counter, which runs at anything from 24 MHz to 1 GHz, to about 3 GHz.
THUNK weft_ticks
	mrs x0, cntvct_el0
	mrs x1, cntfrq_el0
	ldr x2, =3000000000
	add x2, x2, x1, lsr #1
	udiv x2, x2, x1
	mul x0, x0, x2
END weft_ticks

// func(address uintptr)
THUNK weft_prefetch_write
	prfm pstl1keep, [x0]
END weft_prefetch_write

// func() uint64
THUNK weft_float_control
	mrs x0, fpcr
END weft_float_control

// func(control uint64)
THUNK weft_set_float_control
	msr fpcr, x0
END weft_set_float_control

// Go emits no .eh_frame. One record covers all of its code, which build/direct_linux.ld puts last, after this label.
	.section .go_text, "ax"
go_text: nop
	.section .eh_frame, "a"
	.balign 8
0:	.long 1f - . - 4, 0
	.byte 1, 'z', 'R', 0, 1, 0x78, 30, 1, 0x1b // DWARF: version, augmentation, alignments, return column, encoding
	.byte 0x12, 28, GOROUTINE / 8 // the caller's sp is x28 - GOROUTINE
	.byte 0x11, 30, 0x80 - (GOROUTINE + 8) / 8 // and its address is at x28 + 8
	.balign 8, 0
1:	.long 2f - . - 4, . - 0b, go_text - ., 1 << 24, 0
	.balign 8, 0
2:
	.section .note.GNU-stack, "", %progbits
