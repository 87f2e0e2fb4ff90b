// internal/wait/bell.go: two sleepers, and a ringer whose stores pass through a store buffer.
// A lost wake-up is a sleeper that never ends.
//
// holds: STORES_SETTLE   if a store lands while a sleeper settles, no ring is missed
// holds: TIME_LIMIT      if it does not, the sleeper's time limit prevents a hang
// caught: NOTHING_ASSUMED
// caught: STORES_SETTLE NO_SECOND_CHECK
// caught: STORES_SETTLE RING_ONLY_CLEARS

#define ROUNDS 3
#define ASLEEP 1

byte word;
byte stored, landed  // the condition, as the ringer sees it and as the others do

active proctype storeBuffer() {
end:
	do
	:: atomic { landed < stored -> landed++ }
	od
}

bool blocked[2]

active proctype ringer() {
	byte seen;
	do
	:: stored < ROUNDS ->
		stored++;
		seen = word;
		if
		:: seen & ASLEEP ->
			landed == stored;  // CompareAndSwap drains the buffer
#ifdef RING_ONLY_CLEARS
			word = word & ~ASLEEP;
#else
			atomic { word = (word == seen -> word + 1 : word); seen = 0 };
#endif
			atomic { blocked[0] = false; blocked[1] = false }
		:: else
		fi
	:: else -> break
	od
}

proctype sleeper(byte me) {
	byte wanted, expected, inFlight;
	select (wanted : 1 .. ROUNDS);
	do
	:: landed >= wanted -> break
	:: else ->
		atomic { word = word | ASLEEP; expected = word; inFlight = stored };
#ifdef STORES_SETTLE
		landed >= inFlight;
#endif
#ifndef NO_SECOND_CHECK
		if
		:: landed >= wanted -> break
		:: else
		fi;
#endif
		blocked[me] = word == expected;
		if
		:: !blocked[me]
#ifdef TIME_LIMIT
		:: timeout -> assert(landed >= wanted)
#endif
		fi
	od
}

init { atomic { run sleeper(0); run sleeper(1) } }
