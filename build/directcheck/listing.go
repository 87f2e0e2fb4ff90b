package main

import (
	"bufio"
	"io"
	"regexp"
	"strings"
)

var (
	header = regexp.MustCompile(`^(\S.*?)(?:<\d+>)? (S[A-Z]+) .*size=(\d+)`)
	// On amd64: a call, a frame, or a register that C's caller keeps or that Go expects to be set up.
	beyondLeaf = regexp.MustCompile(`\)\t(CALL\t|.*\b(B[XLP]|SP|R1[2-5]B?|X15)\b)`)
	reference  = regexp.MustCompile(`^\trel \S+ t=(R_(?:CALL|PCREL|ADDR|GOTPCREL|ARM64)\w*|RelocType\(-32767\)) (.+?)(?:<\d+>)?\+-?\d+$`)
)

type symbol struct {
	kind     string
	refs     []string
	assembly bool // only the wrapper of a function that is not in Go
	notLeaf  bool
}

// A program is all of a listing's symbols, by name.
type program map[string]*symbol

func readListing(listing io.Reader) (program, error) {
	symbols := program{}
	current := &symbol{}
	lines := bufio.NewScanner(listing)
	lines.Buffer(nil, 1<<24)
	for lines.Scan() {
		line := lines.Text()
		if strings.HasPrefix(line, "\t0x") {
			current.assembly = current.assembly || strings.Contains(line, "ABIWRAPPER|ABIInternal")
			current.notLeaf = current.notLeaf || beyondLeaf.MatchString(line)
		} else if m := reference.FindStringSubmatch(line); m != nil {
			current.refs = append(current.refs, m[2])
		} else if m := header.FindStringSubmatch(line); m != nil {
			if symbols[m[1]] == nil {
				symbols[m[1]] = &symbol{kind: m[2]}
			}
			current = symbols[m[1]]
		}
	}
	return symbols, lines.Err()
}
