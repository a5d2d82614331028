package editor

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/app"
	"github.com/aksdoctor/aksdoctor/internal/azerror"
	"github.com/aksdoctor/aksdoctor/internal/cmdline"
	"github.com/aksdoctor/aksdoctor/internal/fact"
)

var (
	// What these show is a session with something else, not the tool's own output.
	sessions = []string{"edit", "console", "interactive"}
	// valueFlags may stand before the subcommand, and are followed by a value.
	valueFlags = []string{"-n", "--namespace", "--context", "--kube-context", "--kubeconfig", "-o", "--output", "--working-dir", "--terragrunt-working-dir"}
)

// A run is a line that has ended in a terminal. That of pasted text has no calls.
type run struct {
	calls    []call
	exported []string
	// output is without escapes.
	output string
	// succeeded is set for status 0, and reported if the line runs aksdoctor itself.
	succeeded, reported bool
}

// A call is a run of one of the tools.
type call struct {
	app.Call
	// context and namespace are those that kubectl or helm used, if known.
	context, namespace string
}

func readRun(req Request, shell, output string) run {
	r := run{output: output, succeeded: req.ExitCode != nil && *req.ExitCode == 0}
	home, _ := os.UserHomeDir() // else ~ leads to no folder
	var calls []app.Call
	calls, r.exported = app.Command{Dir: req.Dir, Env: req.Exported}.Calls(req.Line, shell, home)
	for _, c := range calls {
		if c.Program() == "aksdoctor" {
			r.reported = true
			if len(c.Args) > 1 && c.Args[1] == "run" {
				c.Args = c.Args[max(slices.Index(c.Args, "--"), 1)+1:]
			}
		}
		if one := (call{Call: c}); slices.Contains(cmdline.Programs, c.Program()) && !slices.Contains(sessions, one.action()) && !one.has("-it", "-ti", "--tty") {
			r.calls = append(r.calls, one)
		}
	}
	return r
}

// locate reads the kubeconfig, for the context and the namespace of each call.
func (r *run) locate(env []string, opts app.Options) {
	for i, c := range r.calls {
		if !c.isKubernetes() {
			continue
		}
		opts.Command, opts.Command.Env = c.Command, slices.Concat(env, c.Env)
		choice := opts.KubeChoice()
		r.calls[i].context, r.calls[i].namespace = choice.Context, choice.Namespace
		if loaded, err := choice.Load(); err == nil {
			r.calls[i].context, r.calls[i].namespace = loaded.Name, loaded.Namespace
		}
	}
}

func (r run) settingsFolder(dir string) string {
	if c, ok := r.culprit(r.calls); ok {
		return c.Dir
	}
	return dir
}

// culprit returns the call that printed the errors, or one that is as good. It fails if the suspects differ in their folder,
// their variables or their object.
func (r run) culprit(suspects []call) (call, bool) {
	if len(suspects) == 0 {
		return call{}, false
	}
	culprit := suspects[len(suspects)-1]
	for _, c := range suspects {
		switch {
		case c.Folder() != culprit.Folder(), !isFolder(c.Folder()), c.has("run-all", "--all") && c.isTerraform():
			return call{}, false
		case !c.isTerraform():
			if c.key() != culprit.key() {
				return call{}, false
			}
		case culprit.variables() == "" && c.variables() != "": // a plan, before the apply of its file
			culprit = c
		case c.variables() != "" && c.variables() != culprit.variables():
			return call{}, false
		}
	}
	// Where bash drops history, VS Code tells only the first command of a line. If that one succeeded, another failed.
	hasUnseen := len(r.calls) == 1 && culprit.isTerraform() && r.results(culprit.action()) > 0 &&
		strings.Contains(r.output, "Error: ") && !strings.Contains(r.output, "but then encountered a problem") // a partial plan
	if culprit.Dir == app.Unknown {
		culprit.Dir = culprit.Folder() // its -chdir is absolute
	}
	return culprit, !hasUnseen
}

// asksForDiagnosis reports whether errors in the output are news to the user.
func (r run) asksForDiagnosis() bool {
	return !r.reported && slices.ContainsFunc(r.calls, func(c call) bool {
		// The status of a line that VS Code has cut short may be that of tee.
		return !r.succeeded || !c.Decides || c.showsEvents() || c.isTerraform() && resultLines[c.action()] != nil
	})
}

// resultLines begin the line with which a subcommand of Terraform says that it succeeded.
var resultLines = map[string][]string{
	"init":     {"Terraform has been successfully initialized", "OpenTofu has been successfully initialized", "HCP Terraform has been successfully initialized"},
	"validate": {"Success! The configuration is valid"},
	"plan":     {"Plan: ", "No changes.", "You can apply this plan to save these new output values"},
	"apply":    {"Apply complete!"},
	"destroy":  {"Destroy complete!"},
	"import":   {"Import successful!"},
}

// results counts the runs of a subcommand that succeeded. Terragrunt and -json put other text before the result.
func (r run) results(action string) (count int) {
	for _, text := range resultLines[action] {
		count += strings.Count(r.output, text)
	}
	return count
}

// isApplying reports whether Terraform got past its plan.
func (r run) isApplying() bool {
	return slices.ContainsFunc([]string{": Creating...", ": Modifying...", ": Destroying..."}, func(text string) bool { return strings.Contains(r.output, text) })
}

func (c call) isTerraform() bool  { return cmdline.IsTerraform(c.Program()) }
func (c call) isKubernetes() bool { return c.Program() == "kubectl" || c.Program() == "helm" }

// has reports whether one of the flags is given, with or without a value.
func (c call) has(flags ...string) bool {
	return slices.ContainsFunc(c.Args[1:], func(arg string) bool {
		name, value, _ := strings.Cut(arg, "=")
		return slices.Contains(flags, name) && value != "false" && value != "none"
	})
}

// isTrial reports whether the call's success proves nothing.
func (c call) isTrial() bool {
	return c.has("-h", "-help", "--help", "-version", "--dry-run", "-refresh-only", "--client", "--no-wait")
}

// words returns the arguments that are no flags.
func (c call) words() (words []string) {
	for i, arg := range c.Args[1:] {
		if !strings.HasPrefix(arg, "-") && !slices.Contains(valueFlags, c.Args[i]) {
			words = append(words, arg)
		}
	}
	if c.Program() == "terragrunt" && len(words) > 1 && (words[0] == "run" || words[0] == "run-all") {
		return words[1:]
	}
	return words
}

func (c call) word(n int) string {
	if words := c.words(); n < len(words) {
		return words[n]
	}
	return ""
}

func (c call) action() string {
	if c.isTerraform() && c.word(0) == "apply" && c.has("-destroy") {
		return "destroy"
	}
	return c.word(0)
}

func (c call) showsEvents() bool {
	return c.Program() == "kubectl" && (c.action() == "describe" || c.action() == "events" ||
		c.action() == "get" && slices.ContainsFunc(strings.Split(c.word(1), ","), func(resource string) bool {
			resource, _, _ = strings.Cut(strings.ReplaceAll(resource, "/", "."), ".")
			return resource == "ev" || resource == "event" || resource == "events"
		}))
}

// variables returns the arguments that give Terraform its variables.
func (c call) variables() string {
	var given []string
	for i, arg := range c.Args[1:] {
		if strings.HasPrefix(arg, "-var") || c.Args[i] == "-var" || c.Args[i] == "-var-file" {
			given = append(given, arg)
		}
	}
	return strings.Join(given, " ")
}

// named returns the object or the release that the call names.
func (c call) named() fact.Set {
	facts := fact.Set{}
	azerror.AddCommand(facts, c.Args)
	return facts
}

// azTargets are the flags of az that say what a command is about. A fix changes the others.
var azTargets = [][]string{{"-n", "--name"}, {"-g", "--resource-group"}, {"--cluster-name"}, {"--scope"}}

// key is the same for two calls, other than Terraform's, that try the same thing.
func (c call) key() string {
	parts := []string{c.Program(), c.context, cmp.Or(c.namespace, "default")}
	switch release := c.named()[fact.HelmRelease]; {
	case c.Program() == "az":
		firstFlag := slices.IndexFunc(append(slices.Clone(c.Args), "-"), func(arg string) bool { return strings.HasPrefix(arg, "-") })
		parts = append(parts, c.Args[1:firstFlag]...)
		for _, flags := range azTargets {
			for i, arg := range c.Args {
				if name, value, joined := strings.Cut(arg, "="); slices.Contains(flags, name) && joined {
					parts = append(parts, value)
				} else if slices.Contains(flags, name) && i+1 < len(c.Args) {
					parts = append(parts, c.Args[i+1])
				}
			}
		}
	case release != "":
		parts = append(parts, strings.Replace(c.action(), "upgrade", "install", 1), release)
	default:
		parts = append(parts, c.words()...)
		for _, arg := range c.Args {
			if strings.HasPrefix(arg, "--filename=") || strings.HasPrefix(arg, "--selector=") || strings.HasPrefix(arg, "--field-selector=") {
				parts = append(parts, arg)
			}
		}
		if c.has("-f", "--filename", "-k", "--kustomize") {
			parts = append(parts, c.Dir)
		}
	}
	return strings.Join(parts, " ")
}
