package check

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"weft/internal/fuzz"
)

// A script leads to a file that is not one, or to an error.
func FuzzScript(f *testing.F) {
	f.Chdir(f.TempDir())
	f.Setenv("PATH", filepath.Dir(os.Args[0]))
	samples := []string{"#!binary -x\n", "#! ./script\n", "#!/usr/bin/env -S A=b " + filepath.Base(os.Args[0]), "#!\n", "echo"}
	fuzz.Strings(f, 300, samples, func(t *testing.T, content string) {
		for name, content := range map[string]string{"script": content, "binary": "\x7fELF\x00"} {
			if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		path, err := behindScripts("script")
		if err != nil {
			return
		}
		line, err := firstLine(path)
		if command, isScript := strings.CutPrefix(line, "#!"); err != nil || isScript && strings.TrimSpace(command) != "" {
			t.Errorf("it leads to %s, which begins %q: %v", path, line, err)
		}
	})
}
