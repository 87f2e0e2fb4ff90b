// The thunks that are the same on every system, in assembly. SCRATCH is the offset of a word that they may use.

// func()
THUNK weft_pause
	pause
END weft_pause

// func()
THUNK weft_await_loads
	lfence
END weft_await_loads

// func() uint64
THUNK weft_ticks
	rdtsc
	shl $32, %rdx
	or %rdx, %rax
END weft_ticks

// func(address uintptr)
THUNK weft_prefetch_write
	prefetchw (%rax)
END weft_prefetch_write

// func() uint64 gives the x87 control word above MXCSR, without MXCSR's exception flags.
THUNK weft_float_control
	OPEN_SCRATCH
	stmxcsr SCRATCH(%rsp)
	fnstcw SCRATCH + 4(%rsp)
	mov SCRATCH(%rsp), %ecx
	and $0xffc0, %ecx
	movzwl SCRATCH + 4(%rsp), %eax
	shl $16, %eax
	or %ecx, %eax
	CLOSE_SCRATCH
END weft_float_control

// func(control uint64)
THUNK weft_set_float_control
	OPEN_SCRATCH
	movzwl %ax, %ecx
	mov %ecx, SCRATCH(%rsp)
	ldmxcsr SCRATCH(%rsp)
	shr $16, %eax
	mov %eax, SCRATCH(%rsp)
	fnclex // a pending exception would be raised as soon as the new word unmasked it
	fldcw SCRATCH(%rsp)
	CLOSE_SCRATCH
END weft_set_float_control
