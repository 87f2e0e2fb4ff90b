module weft

go 1.26.0

toolchain go1.26.8

require (
	github.com/ebitengine/purego v0.10.2
	golang.org/x/sys v0.50.0
)
