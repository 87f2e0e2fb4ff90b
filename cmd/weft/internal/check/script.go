package check

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// The kernel's limits on #! lines.
const mostInterpreters, longestLine = 5, 256

func firstLine(path string) (string, error) {
	if status, err := os.Stat(path); err == nil && !status.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a regular file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, longestLine))
	line, _, _ := strings.Cut(string(head), "\n")
	return line, err
}

// IsText reports whether a shell would take the file for a script.
func IsText(path string) bool {
	line, err := firstLine(path)
	return err == nil && !strings.Contains(line, "\x00")
}

// behindScripts follows #! lines, and the env in them, to a binary.
func behindScripts(path string) (string, error) {
	for range mostInterpreters + 1 {
		line, err := firstLine(path)
		command, isScript := strings.CutPrefix(line, "#!")
		words := strings.Fields(command)
		if !isScript || len(words) == 0 {
			return path, err
		}
		path = words[0]
		isProgram := func(word string) bool { return word[0] != '-' && !strings.Contains(word, "=") }
		if i := slices.IndexFunc(words[1:], isProgram); filepath.Base(path) == "env" && i >= 0 {
			if path, err = exec.LookPath(words[1+i]); err != nil {
				return "", err
			}
		}
	}
	return "", errors.New("too many levels of #! interpreters")
}
