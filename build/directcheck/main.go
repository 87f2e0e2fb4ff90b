// Directcheck enforces the rules for direct code. It reads the compiler's listing, which names every symbol and
// what it refers to on any OS and CPU, and prints each chain that leads from an entry point to the Go runtime:
//
//	go build -gcflags=all=-S ./cmd/libomp 2>&1 | go run ./build/directcheck ENTRIES [LEAVES]
//
// ENTRIES is a file with the name of one Go function on each line. LEAVES lists those that C jumps to on amd64.
package main

import (
	"fmt"
	"log"
	"os"
	"strings"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("directcheck: ")
	if len(os.Args) < 2 {
		log.Fatal("usage: directcheck ENTRIES [LEAVES] <LISTING")
	}
	program, err := readListing(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	entries := names(os.Args[1])
	faults := program.faults(entries)
	if len(os.Args) > 2 {
		faults = append(faults, program.leafFaults(names(os.Args[2]))...)
	}
	if faults != nil {
		log.Fatal("the rules for direct code are broken:\n", strings.Join(faults, "\n"))
	}
	fmt.Println("directcheck:", len(entries), "entry points keep the rules for direct code")
}

func names(path string) []string {
	text, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	return strings.Fields(string(text))
}
