// Libomp is the main package of the runtime library. The Go runtime never starts in it, and C enters the exported
// functions directly. The build replaces this file by a generated one, whose main mentions each of those functions
// so that the linker keeps them.
package main

func main() {}
