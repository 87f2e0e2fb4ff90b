// Package fork keeps the runtime usable in the child of a fork, whatever the parent's other threads were doing.
//
// What the child goes on using, a fork waits for: the helpers' queue, the tables, and the loader's list of modules, in
// the order in which a thread may take their locks. Everything else of the other threads', the child leaves behind.
package fork
