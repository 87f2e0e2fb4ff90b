package settings

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

// TestReference keeps the table in docs/environment.md in step. With UPDATE_DOCS=1 it rewrites it.
func TestReference(t *testing.T) {
	const path, heading = "../../docs/environment.md", "| variable | meaning | accepts | default |\n|---|---|---|---|\n"
	table := heading
	for _, v := range variables {
		table += fmt.Sprintf("| `%s` | %s | %s | %s |\n", v.name, v.meaning, v.value(new(Values)).accepts(), v.unset)
	}
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	written := regexp.MustCompile(regexp.QuoteMeta(heading) + `(\|.*\n)*`).FindString(string(page))
	switch {
	case written == table:
	case written == "" || os.Getenv("UPDATE_DOCS") == "":
		t.Error("the page is out of date: run UPDATE_DOCS=1 go test ./internal/settings")
	default:
		if err := os.WriteFile(path, []byte(strings.Replace(string(page), written, table, 1)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
