package azerror

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/cmdline"
	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/logscan"
)

// AddCommand adds the object, the release and the namespace that a command line of kubectl or helm names,
// or what one of az asks for, where the facts do not say otherwise.
func AddCommand(facts fact.Set, args []string) {
	if len(args) == 0 {
		return
	}
	program := cmdline.Program(args[0])
	if program == "az" {
		addAzFlags(facts, args)
		return
	}
	words, namespace := cmdline.Read(program, args[1:])
	o := logscan.Object{Namespace: namespace}
	words = append(words, "", "", "", "")
	switch program {
	case "helm":
		if slices.Contains([]string{"install", "upgrade", "uninstall", "delete", "rollback", "status", "history", "test"}, words[0]) && logscan.IsObjectName(words[1]) {
			facts.Add(fact.HelmRelease, words[1])
		}
	case "kubectl":
		o.Kind, o.Name = kubectlTarget(words)
	default:
		return
	}
	// A refusal without a namespace is at the cluster scope, whatever the flag says.
	if facts[fact.KubeVerb] != "" || facts[fact.ObjectKind] == "Node" || facts[fact.ObjectKind] == "Namespace" {
		o.Namespace = ""
	}
	if known := facts[fact.ObjectName]; known != "" || !logscan.IsObjectName(o.Name) {
		o.Kind, o.Name = "", known
	}
	o.AddTo(facts)
}

// azFlags are what `az aks` is asked for.
var azFlags = map[string]string{
	"--location": fact.Region, "-l": fact.Region, "--node-vm-size": fact.VMSize, "-s": fact.VMSize, "--node-count": fact.NodeCount, "-c": fact.NodeCount,
	"--kubernetes-version": fact.KubernetesVersion, "-k": fact.KubernetesVersion, "--vnet-subnet-id": fact.NodeSubnetID, "--zones": fact.Zones, "-z": fact.Zones,
	"--max-count": fact.MaxCount, "--max-pods": fact.MaxPods, "--max-surge": fact.MaxSurge, "--priority": fact.PoolPriority, "--k8s-support-plan": fact.SupportPlan,
}

func addAzFlags(facts fact.Set, args []string) {
	if len(args) < 3 || args[1] != "aks" || !slices.ContainsFunc(args[2:min(len(args), 4)], func(verb string) bool {
		return slices.Contains([]string{"create", "add", "update", "upgrade", "scale"}, verb)
	}) {
		return
	}
	for i, arg := range args {
		flag, value, joined := strings.Cut(arg, "=")
		for j := i + 1; !joined && j < len(args) && !strings.HasPrefix(args[j], "-") && (j == i+1 || azFlags[flag] == fact.Zones && len(args[j]) == 1 && isAlphanumeric(args[j][0])); j++ {
			value = strings.TrimPrefix(value+","+args[j], ",")
		}
		if value = strings.Trim(value, `"'`); azFlags[flag] != "" && !strings.ContainsAny(value, "$`\"'\\") && !strings.HasPrefix(value, "%") {
			facts.Add(azFlags[flag], unmasked(value))
		}
	}
}

// kubectlTarget reads the words of a command that are no flags. There are at least four.
func kubectlTarget(words []string) (kind, name string) {
	switch words[0] {
	case "rollout", "set":
		words = words[1:]
	case "logs", "exec", "attach", "port-forward":
		kind = "Pod"
	case "drain", "cordon", "uncordon":
		kind = "Node"
	case "get", "describe", "delete", "wait", "scale", "patch", "edit", "label", "annotate":
	default:
		return "", ""
	}
	if before, after, found := strings.Cut(words[1], "/"); found {
		return before, after
	}
	if kind != "" {
		return kind, words[1]
	}
	return words[1], words[2]
}

// toolOf returns the value of the fact tool for a program, or "".
func toolOf(path string) string {
	switch name := cmdline.Program(path); {
	case cmdline.IsTerraform(name):
		return "terraform"
	case slices.Contains(cmdline.Programs, name):
		return name
	}
	return ""
}

// lastCommand returns the words of the last command line in the output before an error.
func lastCommand(output string) []string {
	last, start := -1, 0
	for line := range strings.Lines(output) {
		if at, isCommand := commandStart(strings.TrimSuffix(line, "\n")); isCommand && !strings.HasSuffix(output[:max(0, start-1)], `\`) {
			last = start + at
		}
		start += len(line)
	}
	if last < 0 {
		return nil
	}
	command, _, _ := strings.Cut(strings.ReplaceAll(output[last:], "\\\n", " "), "\n")
	return strings.Fields(command)
}

// commandStart finds the command after a prompt or a shell's trace, or a known program at the start of the line.
func commandStart(line string) (at int, isCommand bool) {
	line = line[:min(len(line), 200)]
	if gap := strings.IndexByte(line, ' '); gap > 0 && line[gap-1] == ':' { // a label, as on each line of Terraform's progress
		return 0, false
	}
	switch first, rest, _ := strings.Cut(line, " "); {
	case slices.Contains(cmdline.Programs, cmdline.Program(first)):
		return 0, true
	case first == "Run" || first == "+" || first == "++" || first == "%" || first == "❯":
		next, _, _ := strings.Cut(rest, " ")
		return len(line) - len(rest), slices.Contains(cmdline.Programs, cmdline.Program(next)) || first != "+" && first != "Run"
	case logscan.IsPrompt(line):
		for _, name := range cmdline.Programs {
			if i := strings.Index(line, " "+name+" "); i >= 0 {
				at = cmp.Or(at, i+1)
			}
		}
		return at, true
	}
	return 0, false
}
