package text

import (
	"math"
	"strings"
)

// A Scanner reads a text piece by piece. It skips blanks before each piece, and ignores the case of letters.
// A method that fails consumes nothing but blanks.
type Scanner struct{ Rest string }

func (s *Scanner) skipBlanks() { s.Rest = strings.TrimSpace(s.Rest) }

// Done reports whether nothing is left.
func (s *Scanner) Done() bool {
	s.skipBlanks()
	return s.Rest == ""
}

// Accept consumes a punctuation mark, if it comes next.
func (s *Scanner) Accept(mark byte) bool {
	if s.Done() || s.Rest[0] != mark {
		return false
	}
	s.Rest = s.Rest[1:]
	return true
}

// Word consumes the given word, if all of the next word is that.
func (s *Scanner) Word(word string) bool {
	s.skipBlanks()
	n := len(word)
	if n == 0 || n > len(s.Rest) || !strings.EqualFold(s.Rest[:n], word) || n < len(s.Rest) && inWord(s.Rest[n]) {
		return false
	}
	s.Rest = s.Rest[n:]
	return true
}

// OneOf consumes one of the words and returns its index. An empty word only holds a position.
func (s *Scanner) OneOf(words ...string) (int, bool) {
	for i, word := range words {
		if s.Word(word) {
			return i, true
		}
	}
	return 0, false
}

// Number consumes a decimal number from low to high, which may have a sign. One too large for an int64 counts as the largest.
func (s *Scanner) Number(low, high int64) (n int64, ok bool) {
	s.skipBlanks()
	rest, negative := strings.CutPrefix(s.Rest, "-")
	if !negative {
		rest = strings.TrimPrefix(rest, "+")
	}
	for ; rest != "" && isDigit(rest[0]); rest, ok = rest[1:], true {
		digit := int64(rest[0] - '0')
		if n > (math.MaxInt64-digit)/10 {
			n = math.MaxInt64
		} else {
			n = 10*n + digit
		}
	}
	if negative {
		n = -n
	}
	if !ok || n < low || n > high {
		return 0, false
	}
	s.Rest = rest
	return n, true
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func inWord(c byte) bool { return isDigit(c) || c == '_' || 'a' <= c|0x20 && c|0x20 <= 'z' }
