// internal/team/barrier.go with internal/task/schedule.go and pool.go: two barriers of three members. Circles have two
// seats here, so member 0 leads member 1, and meets member 2 in the top circle.
//
// Before each barrier some member generates a task, which generates another. It may also wait, as a program may,
// for others to start its task. Nobody passes a barrier early, runs a task of another phase, or sleeps for ever:
// sleeps have no time limit here. The deque and the bell are single steps, since they have models of their own.
//
// holds: AS_WRITTEN
// caught: DRAIN_ONLY_CHILDREN
// caught: STEAL_ANY_PHASE
// caught: DROP_DOES_NOT_RING
// caught: NO_SEARCH_BEFORE_SLEEP

#define MEMBERS 3
#define PHASES 2
#define me _pid
#define CHILD 1
#define GRANDCHILD 2

byte arrived[MEMBERS], released;  // the words of the top circle's seats and of member 1, and member 1's answer
bool marked[MEMBERS], dozing[MEMBERS], drowsy;

// A phase has one task in a deque at a time.
byte queued, queuedPhase, producer, tally[MEMBERS];
byte produced, entered[MEMBERS], completed[PHASES + 1];

#ifdef STEAL_ANY_PHASE
#define FINDABLE (queued != 0)
#else
#define FINDABLE (queued != 0 && queuedPhase == phase)
#endif

inline ring(member) { marked[member] = false }

inline wakeOne() {
	if
	:: atomic { drowsy -> drowsy = false; i = 1 };
		do
		:: atomic { i <= MEMBERS && dozing[(me + i) % MEMBERS] -> dozing[(me + i) % MEMBERS] = false };
			drowsy = true;
			atomic { ring((me + i) % MEMBERS); i = 0; break }
		:: atomic { i <= MEMBERS && !dozing[(me + i) % MEMBERS] -> i++ }
		:: atomic { i > MEMBERS -> i = 0; break }
		od
	:: else
	fi
}

inline push(kind) {
	atomic {
#ifdef DRAIN_ONLY_CHILDREN
		tally[producer] = 1;
#else
		tally[producer]++;
#endif
		queued = kind; queuedPhase = phase
	};
	wakeOne()
}

inline steal() { found = queued; queued = 0; assert(queuedPhase == phase) }

inline runFound() {
	wakeOne();
	if
	:: found == CHILD -> push(GRANDCHILD)
	:: else
	fi;
	atomic { completed[phase]++; i = producer; tally[i] = (tally[i] > 0 -> tally[i] - 1 : 0); producer = (completed[phase] == 2 -> 0 : i); found = 0 };
#ifdef DROP_DOES_NOT_RING
	i = 0
#else
	atomic { ring(i); i = 0 }
#endif
}

// Spinning changes nothing, so a member that finds no task goes to sleep at once.
inline await(done) {
	do
	:: done -> break
	:: else ->
		if
		:: atomic { FINDABLE -> steal() }
		:: else ->
			dozing[me] = true;
			drowsy = true;
			marked[me] = true;
			if
			:: done || !dozing[me]
			:: else ->
				if
#ifndef NO_SEARCH_BEFORE_SLEEP
				:: atomic { FINDABLE -> steal() }
#endif
				:: else -> !marked[me]
				fi
			fi;
			atomic { dozing[me] = false; marked[me] = false }
		fi;
		if
		:: found -> runFound()
		:: else
		fi
	od
}

active [MEMBERS] proctype member() {
	byte phase, found, i;
	for (phase : 1 .. PHASES) {
		if
		:: atomic { produced < phase -> produced = phase; producer = me };
			push(CHILD);
			if
			:: skip -> completed[phase] > 0
			:: skip
			fi;
			entered[me] = phase
		:: atomic { produced >= phase || entered[(me + 1) % MEMBERS] < phase || entered[(me + 2) % MEMBERS] < phase -> entered[me] = phase }
		fi;
		await(tally[me] == 0);
		if
		:: me == 1 ->
			arrived[1] = phase;
			ring(0);
			await(released >= phase)
		:: else ->
			if
			:: me == 0 -> await(arrived[1] >= phase)
			:: else
			fi;
			arrived[me] = phase;
			await(arrived[2 - me] >= phase);
			ring(2 - me)
		fi;
		assert(entered[0] >= phase && entered[1] >= phase && entered[2] >= phase && completed[phase] == 2);
		if
		:: me == 0 -> released = phase; ring(1)
		:: else
		fi
	}
}
