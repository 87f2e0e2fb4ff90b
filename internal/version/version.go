// Package version names the release. The Makefile reads the number from this file.
package version

// Number follows semantic versioning.
const Number = "0.1.0"
