package main

import (
	"fmt"
	"strings"
)

// definitionFile lists a DLL's exports, each bound to what target returns. Windows has no symbol versions,
// so a name has only its default meaning.
func (l *library) definitionFile(dll string, target func(name string, b binding) string) string {
	var file strings.Builder
	fmt.Fprintf(&file, "LIBRARY %q\nEXPORTS\n", dll)
	for _, name := range sortedKeys(l.versions) {
		b, defined := l.bindings[name]
		if !defined {
			continue
		}
		fmt.Fprintf(&file, "  %s = %s", name, target(name, b))
		if b.variable {
			file.WriteString(" DATA")
		}
		file.WriteString("\n")
	}
	return file.String()
}

func (l *library) definitions() string {
	return l.definitionFile("libomp.dll", func(_ string, b binding) string { return b.cName() })
}

// forwarders makes libgomp's DLL lead to the one instance.
func (l *library) forwarders() string {
	return l.definitionFile("libgomp-1.dll", func(name string, _ binding) string { return "libomp." + name })
}
