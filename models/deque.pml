// internal/task/deque.go: an owner whose stores to bottom pass through a store buffer, and two thieves.
// The ring has two slots, so it wraps. Every task is taken exactly once.
//
// holds: AS_WRITTEN
// caught: NO_FENCE
// caught: LAST_TASK_NOT_CLAIMED

#define TASKS 4
#define RING 2

byte top = 1, bottom = 1, ring[RING];
byte taken[TASKS];
byte ownBottom = 1;
chan stores = [3] of { byte };

inline setBottom(value) { atomic { ownBottom = value; stores ! ownBottom } }
inline take() { atomic { taken[task]++; assert(taken[task] == 1); task = 0 } }

active proctype storeBuffer() {
end:
	do
	:: stores ? bottom
	od
}

inline pop() {
	last = ownBottom - 1;
	task = ring[last % RING];
	setBottom(last);
#ifndef NO_FENCE
	empty(stores);
#endif
	seen = top;
	if
	:: last > seen -> take()
	:: else ->
		atomic {
			if
#ifdef LAST_TASK_NOT_CLAIMED
			:: last == seen -> top = seen + 1; take()
#else
			:: last == seen && top == seen -> top++; take()
#endif
			:: else
			fi
		};
		setBottom(last + 1)
	fi;
	atomic { last = 0; seen = 0; task = 0 }
}

active proctype owner() {
	byte pushed, last, seen, task;
	do
	:: pushed < TASKS && ownBottom - top < RING ->
		ring[ownBottom % RING] = pushed;
		setBottom(ownBottom + 1);
		pushed++
	:: ownBottom > top -> pop()
	:: pushed == TASKS && ownBottom == top -> break
	od;
	atomic { for (task : 0 .. TASKS - 1) { assert(taken[task] == 1) } }
}

active [2] proctype thief() {
	byte seen, task;
end:
	do
	:: seen = top;
		if
		:: bottom > seen ->
			task = ring[seen % RING];
			atomic {
				if
				:: top == seen -> top++; take()
				:: else
				fi;
				seen = 0; task = 0
			}
		:: else -> seen = 0
		fi
	od
}
