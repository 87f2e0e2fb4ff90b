/* Drops the Go runtime's constructor, so that it never starts. */
SECTIONS { /DISCARD/ : { */go.o(.ctors) } } INSERT BEFORE .text;
