module weft

go 1.26.0

toolchain go1.26.8

require (
	github.com/ebitengine/purego v0.10.2
	github.com/ianlancetaylor/demangle v0.0.0-20260724033716-83e58baca724
	golang.org/x/sys v0.50.0
)
