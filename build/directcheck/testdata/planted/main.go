// Each Bad function breaks one rule for direct code, and each Good one keeps them all.
package main

import (
	"strconv"
	"strings"
	"sync/atomic"
)

var (
	kept     *int
	boxed    any
	table    map[int]int
	computed = strings.Count(text, "a")
	text     = "banana"
	counter  atomic.Int32
)

func BadEscape(n int)                  { kept = &n }
func BadMake(n int) []int              { return make([]int, n) }
func BadAppend(s []int) []int          { return append(s, 1) }
func BadConcatenation(s string) string { return s + s }
func BadMap(n int) int                 { return table[n] }
func BadChannel(c chan int)            { c <- 1 }
func BadGoroutine()                    { go GoodAtomic() }
func BadBox(n int)                     { boxed = n }
func BadInit() int                     { return computed }
func BadLibrary(s string) (int, error) { return strconv.Atoi(s) }
func BadCallee(n int)                  { indirect(n) }

//go:noinline
func indirect(n int) { BadEscape(n) }

func GoodAtomic()                  { counter.Add(1) }
func GoodStrings(s string) bool    { return strings.EqualFold(strings.TrimSpace(s), "true") }
func GoodIndex(s []int, i int) int { return s[i] }

func main() {}

func Leaf(p **int32) int32 { return **p }

func TwoArguments(p *int32, n int32) int32 { return *p + n }
