package last

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"mvdan.cc/sh/v3/shell"

	"github.com/aksdoctor/aksdoctor/internal/app"
	"github.com/aksdoctor/aksdoctor/internal/cmdline"
	"github.com/aksdoctor/aksdoctor/internal/safetext"
)

// keptVariables start the NAME=VALUE of the variables that say what a command worked on.
var keptVariables = []string{
	"TF_VAR_", "TF_CLI_ARGS", "TF_WORKSPACE=", "TF_DATA_DIR=",
	"KUBECONFIG=", "KUBE_CONFIG_PATH=", "KUBE_CTX=", "HELM_KUBECONTEXT=", "HELM_NAMESPACE=", "HELM_KUBEAPISERVER=", "AAD_LOGIN_METHOD=",
	"AZURE_CONFIG_DIR=", "AZURE_SUBSCRIPTION_ID=", "AZURE_TENANT_ID=", "AZURE_CLIENT_ID=", "AZURE_DEFAULTS_GROUP=", "AZURE_CLOUD_NAME=",
	"ARM_SUBSCRIPTION_ID=", "ARM_TENANT_ID=", "ARM_CLIENT_ID=", "ARM_ENVIRONMENT=", "ARM_USE_",
}

// dataFlags carry the user's own data, which no diagnosis reads.
var dataFlags = []string{
	"--set", "--set-string", "--set-json", "--set-literal", "--from-literal", "--env", "--patch", "-p", "--overrides",
	"-backend-config", "--value", "--parameters", "--body", "--headers", "--settings", "--command",
}

func isKept(pair string) bool {
	return slices.ContainsFunc(keptVariables, func(prefix string) bool { return strings.HasPrefix(pair, prefix) })
}

// withoutSecrets returns what a diagnosis needs of a command. A hidden value becomes safetext.Mask.
func withoutSecrets(c app.Command, namedDir []string) app.Command {
	dir := app.Options{Command: c, Dir: strings.Join(namedDir, "")}.TerraformDir()
	plain := sync.OnceValue(func() []string { return plainVariables(dir) })
	variable := func(assignment string) string {
		name, _, _ := strings.Cut(assignment, "=")
		if !slices.Contains(plain(), name) || safetext.IsSecretName(name) || safetext.Redact(assignment) != assignment {
			return name + "=" + safetext.Mask
		}
		return assignment
	}

	kept := c
	kept.Args, kept.Env = nil, nil
	if slices.Contains(cmdline.Programs, c.Program()) { // a diagnosis reads no other's arguments
		kept.Args = append(c.Args[:1:1], censorArgs(c.Args[1:], variable)...)
	} else if len(c.Args) > 0 {
		kept.Args = c.Args[:1]
	}
	for _, pair := range c.Env {
		switch name, value, _ := strings.Cut(pair, "="); {
		case strings.HasPrefix(name, "TF_VAR_"):
			kept.Env = append(kept.Env, "TF_VAR_"+variable(strings.TrimPrefix(pair, "TF_VAR_")))
		case strings.HasPrefix(name, "TF_CLI_ARGS"):
			words, _ := shell.Fields(value, func(string) string { return "" }) // what does not parse is not kept
			words = censorArgs(words, variable)
			for i, word := range words {
				words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
			}
			kept.Env = append(kept.Env, name+"="+strings.Join(words, " "))
		case isKept(pair):
			kept.Env = append(kept.Env, pair)
		}
	}
	return kept
}

func censorArgs(args []string, variable func(assignment string) string) []string {
	var kept []string
	flag := "" // the latest one: az's take several values
	for i, arg := range args {
		if arg == "--" { // another program's words follow
			break
		}
		prefix, value, isDirect := "", arg, i > 0 && args[i-1] == flag
		// A password may start with a dash, and a switch such as --show-secrets has no value.
		if strings.HasPrefix(arg, "-") && (!isDirect || !isSecretFlag(flag) || len(arg) == 2 || strings.HasPrefix(arg, "--")) {
			var joined bool
			if flag, value, joined = strings.Cut(arg, "="); !joined {
				kept = append(kept, arg)
				continue
			}
			prefix, isDirect = flag+"=", true
		}
		switch {
		case isDirect && (flag == "-var" || flag == "--var"):
			value = variable(value)
		case flag == "-p" && slices.Contains(args, "logs"): // there it is a switch
		case isSecretFlag(flag) && (isDirect || strings.Contains(value, "=")):
			value = safetext.Mask
		default:
			value = safetext.Redact(value)
		}
		kept = append(kept, prefix+value)
	}
	return kept
}

func isSecretFlag(flag string) bool {
	return slices.Contains(dataFlags, flag) || flag != "--kubeconfig" && safetext.IsSecretName(strings.TrimLeft(flag, "-"))
}

// plainVariables lists the input variables that a configuration declares, and does not call sensitive or ephemeral.
func plainVariables(dir string) []string {
	var plain, hidden []string
	entries, _ := os.ReadDir(filepath.Clean(dir)) // with no configuration, no value is needed
	for _, entry := range entries {
		if ext := filepath.Ext(entry.Name()); ext != ".tf" && ext != ".tofu" {
			continue
		}
		source, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		file, problems := hclsyntax.ParseConfig(source, entry.Name(), hcl.InitialPos)
		body, ok := file.Body.(*hclsyntax.Body)
		if !ok || problems.HasErrors() {
			continue
		}
		for _, block := range body.Blocks {
			switch {
			case block.Type != "variable":
			case block.Body.Attributes["sensitive"] != nil || block.Body.Attributes["ephemeral"] != nil:
				hidden = append(hidden, block.Labels...)
			default:
				plain = append(plain, block.Labels...)
			}
		}
	}
	return slices.DeleteFunc(plain, func(name string) bool { return slices.Contains(hidden, name) })
}
