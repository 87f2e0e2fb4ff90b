// Package kmp is the __kmpc_* entry points that clang and flang call. It only translates arguments.
package kmp
