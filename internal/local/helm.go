package local

import (
	"slices"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/cmdline"
	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/probe"
)

func init() {
	declare("how helm upgrades", []string{fact.HelmReusesValues, fact.HelmReplaces}, (*surroundings).upgradeOptions)
}

// helmWords returns the words of a helm command that are neither flags nor their values.
func (s *surroundings) helmWords() []string {
	if s.Command.Program() != "helm" {
		return nil
	}
	words, _ := cmdline.Read("helm", s.Args[1:])
	if len(words) > 0 && (words[0] == "diff" || words[0] == "secrets") { // plugins that wrap a command
		return words[1:]
	}
	return words
}

// chartArgument returns the chart as helm was given it, or "". It goes by position, since the release is often named as a folder is.
func (s *surroundings) chartArgument() string {
	switch words := s.helmWords(); {
	case len(words) == 3 && slices.Contains([]string{"install", "upgrade", "template", "dependency", "dep"}, words[0]):
		return words[2]
	case len(words) == 2 && slices.Contains([]string{"install", "template", "lint", "package"}, words[0]):
		return words[1]
	case len(words) == 2 && (words[0] == "dependency" || words[0] == "dep"), len(words) == 1 && words[0] == "lint":
		return "."
	}
	return ""
}

// helmSwitch reports whether the last mention of a flag turns it on.
func (s *surroundings) helmSwitch(flag string) (isOn bool) {
	for _, arg := range s.Args {
		if name, value, hasValue := strings.Cut(arg, "="); name == flag {
			isOn = !hasValue || value == "true"
		}
	}
	return isOn && s.Command.Program() == "helm"
}

func (s *surroundings) upgradeOptions(_ fact.Set, out *probe.Answer) {
	if s.helmSwitch("--reuse-values") && !s.helmSwitch("--reset-values") { // which overrides it
		out.Tell(fact.HelmReusesValues, fact.True, "helm ran with --reuse-values.")
	}
	for _, flag := range []string{"--force", "--force-replace"} {
		if s.helmSwitch(flag) {
			out.Tell(fact.HelmReplaces, fact.True, "helm ran with %s.", flag)
			return
		}
	}
}
