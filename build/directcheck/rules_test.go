package main

import (
	"bytes"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

func TestPlantedFaults(t *testing.T) {
	listing, err := exec.Command("go", "build", "-trimpath", "-gcflags=all=-S", "-o", t.TempDir(), "./testdata/planted").CombinedOutput()
	if err != nil {
		t.Fatal(err, string(listing[max(0, len(listing)-2000):]))
	}
	planted, err := readListing(bytes.NewReader(listing))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range strings.Fields(`BadEscape BadMake BadAppend BadConcatenation BadMap BadChannel BadGoroutine
		BadBox BadInit BadLibrary BadCallee GoodAtomic GoodStrings GoodIndex`) {
		if planted["main."+name] == nil {
			t.Fatal(name, "is not in the listing")
		}
		if faults := planted.faults([]string{"main." + name}); (faults != nil) != strings.HasPrefix(name, "Bad") {
			t.Errorf("%s: faults are %q", name, faults)
		}
	}
	if faults := planted.leafFaults([]string{"main.Leaf", "main.TwoArguments", "main.BadCallee"}); runtime.GOARCH == "amd64" &&
		(len(faults) != 2 || strings.HasPrefix(faults[0], "main.Leaf ")) {
		t.Errorf("the faults of leaves are %q", faults)
	}
}
