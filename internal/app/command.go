package app

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"mvdan.cc/sh/v3/shell"
	"mvdan.cc/sh/v3/syntax"

	"github.com/aksdoctor/aksdoctor/internal/cmdline"
	"github.com/aksdoctor/aksdoctor/internal/local"
)

// A Command is the command that printed a log, and its surroundings.
type Command struct {
	// Args are its words, the program first. Without them, the surroundings are only this process's own.
	Args []string `json:"args,omitempty"`
	// Dir is the folder that it ran in. Empty means the current one.
	Dir string `json:"dir,omitempty"`
	// Env is its environment, as NAME=VALUE.
	Env []string `json:"env,omitempty"`
	// Ended is set for a command of some time ago, since when files such as the kubeconfig may have changed.
	// Its secret values are safetext.Mask.
	Ended time.Time `json:"ended,omitzero"`
	// Memory, if set, keeps what the environment showed, for when the command has Ended.
	Memory *local.Memory `json:"memory,omitempty"`
}

// WithLine returns the command with the words of a command line, which is written as for a POSIX shell
// or as a JSON list. Assignments before the program go to the environment.
func (c Command) WithLine(line string) (Command, error) {
	var words []string
	var err error
	if strings.HasPrefix(line, "[") {
		err = json.Unmarshal([]byte(line), &words)
	} else {
		words, err = shell.Fields(line, c.Getenv)
	}
	if err != nil {
		return c, fmt.Errorf("not one simple command: %w", err)
	}
	program := slices.IndexFunc(words, func(word string) bool {
		name, _, assigns := strings.Cut(word, "=")
		return !assigns || !syntax.ValidName(name)
	})
	if program < 0 {
		return c, errors.New("it names no program")
	}
	c.Args, c.Env = words[program:], slices.Concat(c.Env, words[:program])
	return c, nil
}

// Program is the name of the program, without its folder or extension. It is empty if the command is not known.
func (c Command) Program() string {
	if len(c.Args) == 0 {
		return ""
	}
	return cmdline.Program(strings.ToLower(c.Args[0]))
}

// Getenv returns a variable of the command's environment, or "".
func (c Command) Getenv(name string) string {
	for _, pair := range slices.Backward(c.Env) {
		if value, ok := strings.CutPrefix(pair, name+"="); ok {
			return value
		}
	}
	return ""
}

// Path returns where a path on the command's line or in its environment leads, seen from the current folder.
func (c Command) Path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(c.Dir, name)
}

// TerraformDir is the folder of the configuration: the one that the user named, or else the
// one that the command worked in. Empty means the current one.
func (o Options) TerraformDir() string {
	if o.Dir != "" {
		return o.Dir
	}
	if program := o.Command.Program(); program == "terraform" || program == "tofu" {
		for _, arg := range o.Command.Args {
			if dir, ok := strings.CutPrefix(arg, "-chdir="); ok {
				return o.Command.Path(dir)
			}
		}
	}
	for i, arg := range o.Command.Args {
		if flag, dir, joined := strings.Cut(arg, "="); o.Command.Program() == "terragrunt" && (flag == "--working-dir" || flag == "--terragrunt-working-dir") {
			if !joined && i+1 < len(o.Command.Args) {
				dir = o.Command.Args[i+1]
			}
			return o.Command.Path(dir)
		}
	}
	return o.Command.Dir
}
