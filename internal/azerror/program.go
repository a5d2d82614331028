package azerror

import (
	"slices"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/cmdline"
	"github.com/aksdoctor/aksdoctor/internal/fact"
)

// tofuMarks are in what only OpenTofu prints.
var tofuMarks = []string{"OpenTofu", "registry.opentofu.org/", "tofu init"}

// addTerraformProgram names the program that stands in for terraform: by the failed command, a command line in the log, or the wording.
func (e *Error) addTerraformProgram(args, logged []string, output string) {
	for _, command := range [][]string{args, logged} {
		if len(command) > 0 && toolOf(command[0]) == "terraform" {
			if name := cmdline.Program(command[0]); name != "terraform" {
				e.Facts.Add(fact.TerraformProgram, name)
			}
			return
		}
	}
	isPrinted := func(mark string) bool { return strings.Contains(output, mark) }
	// One search spares most output three.
	if slices.ContainsFunc(tofuMarks, e.Says) || strings.Contains(output, "fu") && slices.ContainsFunc(tofuMarks, isPrinted) {
		e.Facts.Add(fact.TerraformProgram, "tofu")
	}
}
