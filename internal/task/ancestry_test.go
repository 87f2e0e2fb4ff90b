package task

import (
	"math"
	"testing"
)

// A relay gets this far in a minute, and the end of its taskgroup must still be able to run it.
func TestAncestryOutlastsFourBillionGenerations(t *testing.T) {
	var w Worker
	var opener, parent, child Task
	w.unnamed = math.MaxUint32 - 1
	w.adopt(&parent, &opener)
	w.unnamed = 0
	w.adopt(&child, &parent)
	if !child.descendsFrom(&opener) {
		t.Error("a task does not descend from its grandparent")
	}
}
