// internal/lock/lock.go: three threads, each of which may tire or starve at any poll.
// No two are inside at once, and none sleeps for ever.
//
// holds: FLAGS_SURVIVE   if the holder's plain store wipes out no flag, no wake-up is lost
// holds: TIME_LIMIT      if it does, the sleeper's time limit prevents a hang
// caught: NOTHING_ASSUMED
// caught: FLAGS_SURVIVE WOKEN_FORGETS_OTHERS

#define THREADS 3
#define HELD 1
#define SLEEPERS 2
#define HUNGRY 4

byte word, inside;
bool blocked[THREADS];

inline wakeOne() {
	if
	:: blocked[0] -> blocked[0] = false
	:: blocked[1] -> blocked[1] = false
	:: blocked[2] -> blocked[2] = false
	:: else
	fi
}

#define FREE (!(seen & HELD) && (!(seen & HUNGRY) || slept))

inline acquire() {
	do
	:: seen = word;
		if
		:: FREE ->
			atomic {
				if
#ifdef WOKEN_FORGETS_OTHERS
				:: word == seen -> word = HELD | seen & SLEEPERS; break
#else
				:: word == seen -> word = HELD | (slept -> SLEEPERS : seen & SLEEPERS); break
#endif
				:: else
				fi
			}
		:: atomic {
			!FREE && word == seen ->
			if
			:: marked = seen | SLEEPERS
			:: marked = seen | SLEEPERS | HUNGRY
			fi;
			word = marked
		};
			blocked[_pid] = word == marked;
			if
			:: !blocked[_pid]
#ifdef TIME_LIMIT
			:: timeout -> assert(!(word & HELD)); blocked[_pid] = false
#endif
			fi;
			slept = true
		:: else
		fi
	od;
	atomic { seen = 0; marked = 0; slept = false }
}

inline release() {
	if
#ifdef FLAGS_SURVIVE
	:: atomic { word == HELD -> word = 0 }
#else
	:: word == HELD -> word = 0
#endif
	:: else ->
		atomic { seen = word; word = word & HUNGRY };
		atomic {
			if
			:: seen & SLEEPERS -> wakeOne()
			:: else
			fi;
			seen = 0
		}
	fi
}

active [THREADS] proctype thread() {
	byte seen, marked, entries;
	bool slept;
	for (entries : 1 .. (_pid == 0 -> 2 : 1)) {
		acquire();
		atomic { inside++; assert(inside == 1) };
		inside--;
		release()
	}
}
