package settings

import (
	"strings"

	"weft/internal/sys"
	"weft/internal/text"
)

// Display prints the initial values on standard error: those of the OMP_ variables, or all.
func Display(all bool) {
	b := sys.New[text.Buffer]() // a local would escape through the interface
	initial.list(b, all)
	sys.WriteError(b.Bytes())
	b.Free()
	sys.Free(b)
}

func (v *Values) list(b *text.Buffer, all bool) {
	b.Add("\nOPENMP DISPLAY ENVIRONMENT BEGIN\n  _OPENMP='202111'\n")
	for i := range variables {
		if name := variables[i].name; all || strings.HasPrefix(name, "OMP_") {
			b.Add("  [host] ", name, "='")
			variables[i].value(v).show(b)
			b.Add("'\n")
		}
	}
	b.Add("OPENMP DISPLAY ENVIRONMENT END\n")
}
