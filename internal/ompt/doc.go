// Package ompt finds and attaches a tool, and is the entry points that the tool looks up.
// The events themselves are raised by the core, through package event.
//
// Each platform supplies, by file suffix, how libraries are loaded.
package ompt
