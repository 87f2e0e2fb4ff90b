// Directcheck enforces the rules for direct code. It reads the compiler's listing, which names every symbol and
// what it refers to on any OS and CPU, and prints each chain that leads from an entry point to the Go runtime:
//
//	go build -gcflags=all=-S ./cmd/libomp 2>&1 | go run ./build/directcheck ENTRIES
//
// ENTRIES is a file with the name of one Go function on each line.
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
	if len(os.Args) != 2 {
		log.Fatal("usage: directcheck ENTRIES <LISTING")
	}
	text, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	program, err := readListing(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	entries := strings.Fields(string(text))
	if faults := program.faults(entries); faults != nil {
		log.Fatal("the rules for direct code are broken:\n", strings.Join(faults, "\n"))
	}
	fmt.Println("directcheck:", len(entries), "entry points keep the rules for direct code")
}
