// internal/loop/steal.go: three members share a nonmonotonic loop, and any of them may be late.
// Every chunk runs exactly once, and the member that gets the final one gets no other after it.
// Marks and idle words only let a search skip members, so here a search may skip any. But an idle word may also
// make a member leave the final chunk to another.
//
// holds: AS_WRITTEN
// caught: OWNER_LOADS_AND_STORES
// caught: LATE_OWNER_STORES
// caught: THIEF_STORES
// caught: ALL_LEAVE_THE_FINAL_CHUNK

#define MEMBERS 3
#define FINAL 6
#define LAST (MEMBERS - 1)

#define END_UNIT 32
#define LOADED 1024
#define CLOSED 2048
#define LAP 4096
#define next(s) ((s) % END_UNIT)
#define end(s) ((s) % LOADED / END_UNIT)
// Uneven, so that a stolen span can be stolen from in turn.
#define firstSpan(m) (LAP + (m == 0 -> 5 * END_UNIT : FINAL * END_UNIT + 4 + m))
#define span(m) (value & LAP -> value : firstSpan(m))

short word[MEMBERS], ran;
byte through;
bool firstIdle, lastIdle;

inline execute(chunk) { assert(!(ran & 1 << (chunk))); ran = ran | 1 << (chunk) }

inline stealFrom() {
	do
	:: atomic { value = word[victim]; s = span(victim) };
		if
		:: next(s) >= end(s) && s & LOADED -> word[victim] != value
		:: next(s) >= end(s) && !(s & LOADED) -> break
		:: atomic {
			next(s) < end(s) && end(s) - next(s) <= 2 ->
			if
			:: word[victim] == value -> word[victim] = s - END_UNIT; execute(end(s) - 1); goto again
			:: else
			fi
		}
		:: atomic {
			end(s) - next(s) > 2 ->
			from = next(s) + (end(s) - next(s)) / 2;
			word[_pid] = word[_pid] + LOADED;
			emptied = word[_pid] % LOADED
		};
			atomic {
				if
				:: word[victim] == value -> word[victim] = s - (end(s) - from) * END_UNIT; execute(from); filled = end(s) * END_UNIT + from + 1
				:: else -> filled = emptied; from = 0
				fi
			};
			atomic {
#ifdef THIEF_STORES
				word[_pid] = LAP + filled;
#else
				word[_pid] = word[_pid] + filled - emptied - LOADED;
#endif
				filled = 0; emptied = 0;
				if
				:: from > 0 -> from = 0; goto again
				:: else
				fi
			}
		fi
	od
}

active [MEMBERS] proctype member() {
	short value, s, emptied, filled;
	byte victim, from;

	value = word[_pid];
#ifdef LATE_OWNER_STORES
	word[_pid] = span(_pid);
#else
	word[_pid] = (word[_pid] == value -> span(_pid) : word[_pid]);
#endif

again:
#ifdef OWNER_LOADS_AND_STORES
	s = word[_pid];
#endif
	atomic {
#ifndef OWNER_LOADS_AND_STORES
		s = word[_pid];
#endif
		word[_pid] = s + 1;
		value = 0; victim = (_pid + 1) % MEMBERS;
		if
		:: next(s) < end(s) -> execute(next(s)); s = 0; goto again
		:: else -> s = 0; firstIdle = firstIdle || _pid == 0; lastIdle = lastIdle || _pid == LAST
		fi
	};
	do
	:: victim != _pid ->
		if
		:: stealFrom()
		:: skip
		fi;
		atomic { value = 0; s = 0; victim = (victim + 1) % MEMBERS }
	:: else -> break
	od;
	// Lowering the idle word only takes this choice away.
	do
#ifdef ALL_LEAVE_THE_FINAL_CHUNK
	:: _pid != LAST && lastIdle || _pid != 0 && firstIdle -> break
#else
	:: _pid != LAST && (lastIdle || _pid != 0 && firstIdle) -> break
#endif
	:: atomic { value = word[LAST]; s = span(LAST) };
		atomic {
			if
			:: s & CLOSED -> break
			:: !(s & CLOSED) && word[LAST] == value -> word[LAST] = s | CLOSED; execute(FINAL); break
			:: else
			fi
		}
	od;
	atomic { value = 0; s = 0; through++; assert(through < MEMBERS || ran == (2 << FINAL) - 1) }
}
