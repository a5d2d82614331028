package local

import (
	"slices"
	"strconv"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/armid"
	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/kubeconfig"
	"github.com/aksdoctor/aksdoctor/internal/platform"
	"github.com/aksdoctor/aksdoctor/internal/probe"
)

func init() {
	declareFleeting("Terraform's sign-in variables", []string{fact.ARMMissing}, (*surroundings).armVariables)
	declareFleeting("the backend's variables", []string{fact.BackendVariable}, (*surroundings).backendVariables)
	declare("helm's options", []string{fact.HelmOffline}, (*surroundings).helmOptions)
	declareFleeting("the runner", []string{fact.HostedRunner}, (*surroundings).runner)
	declare("az's options", []string{
		fact.PasswordSignIn, fact.NodeCount, fact.MinCount, fact.MaxCount, fact.ControlIdentityID, fact.KubeletIdentityID, fact.ScopeArgument,
	}, (*surroundings).azOptions)
}

func (s *surroundings) ranTerraform() bool {
	return slices.Contains([]string{"terraform", "tofu"}, s.Command.Program())
}

// armVariables asks only whether each variable is set.
func (s *surroundings) armVariables(in fact.Set, out *probe.Answer) {
	if !s.ranTerraform() || !s.hasARM("CLIENT_ID") || s.hasARM("USE_MSI", "USE_AKS_WORKLOAD_IDENTITY") || platform.IsClusterProvider(in) {
		return
	}
	var missing []string
	if !s.hasARM("TENANT_ID") {
		missing = append(missing, "ARM_TENANT_ID")
	}
	if !s.hasARMCredential() {
		missing = append(missing, "ARM_CLIENT_SECRET or ARM_USE_OIDC")
	}
	out.Assumed = true // the provider's block may hold the rest
	lacking := strings.Join(missing, ", and ")
	out.Tell(fact.ARMMissing, lacking, "The command had ARM_CLIENT_ID, but lacked %s.", lacking)
}

func (s *surroundings) backendVariables(_ fact.Set, out *probe.Answer) {
	out.Assumed = true                                                 // the backend's block may hold a credential too
	for _, name := range []string{"ARM_ACCESS_KEY", "ARM_SAS_TOKEN"} { // a key overrides all else
		if s.ranTerraform() && s.Command.Getenv(name) != "" {
			out.Tell(fact.BackendVariable, name, "The command had %s set.", name)
			return
		}
	}
}

func (s *surroundings) helmOptions(_ fact.Set, out *probe.Answer) {
	if s.Command.Program() != "helm" || len(s.Args) < 2 || s.Args[1] != "template" && s.Args[1] != "lint" {
		return
	}
	if !slices.ContainsFunc(s.Args, func(arg string) bool {
		return strings.HasPrefix(arg, "--kube-version") || strings.HasPrefix(arg, "--validate") || strings.HasPrefix(arg, "--dry-run")
	}) {
		out.Tell(fact.HelmOffline, fact.True, "helm %s ran without --kube-version.", s.Args[1])
	}
}

// judgeScope goes by the argument as az got it. Git Bash has put its own folder before one that it took for a file.
func judgeScope(scope string, out *probe.Answer) {
	switch {
	case scope == "":
	case strings.HasPrefix(scope, "/subscriptions/") && armid.GUID(armid.Parse(scope).Subscription()) != "":
		out.Set(fact.ScopeArgument, "whole")
	case strings.Contains(scope, ":/") && strings.Contains(scope, "/subscriptions/") && !strings.Contains(scope, "://"):
		out.Tell(fact.ScopeArgument, "converted", "az got a --scope that starts with a drive letter.")
	case !strings.Contains(strings.ToLower(scope), "subscriptions/") && !strings.Contains(scope, "/providers/"), strings.HasPrefix(scope, `"`):
		out.Tell(fact.ScopeArgument, "incomplete", "az got a --scope that does not start with /subscriptions/.")
	}
}

func (s *surroundings) runner(in fact.Set, out *probe.Answer) {
	if s.Command.Getenv("RUNNER_ENVIRONMENT") == "github-hosted" && len(s.Args) > 0 && in[fact.ClientPlace] != "pod" {
		out.Tell(fact.HostedRunner, fact.True, "The command ran on a GitHub-hosted runner.")
	}
}

func (s *surroundings) azOptions(_ fact.Set, out *probe.Answer) {
	if !s.ranAz() || len(s.Args) < 2 {
		return
	}
	flag := func(names ...string) string { return kubeconfig.Flag(s.Args, names...) }
	judgeScope(flag("--scope"), out)
	switch s.Args[1] {
	case "login":
		if flag("--username", "-u") != "" && !slices.Contains(s.Args, "--service-principal") && !slices.Contains(s.Args, "--identity") {
			out.Tell(fact.PasswordSignIn, fact.True, "az login was given a user's name, so it signs in with a password.")
		}
	case "aks":
		for name, value := range map[string]string{fact.NodeCount: flag("--node-count", "-c"), fact.MinCount: flag("--min-count"), fact.MaxCount: flag("--max-count")} {
			if _, err := strconv.ParseUint(value, 10, 16); err == nil {
				out.Set(name, value)
			}
		}
		out.Set(fact.ControlIdentityID, armid.Strict(flag("--assign-identity")).String())
		out.Set(fact.KubeletIdentityID, armid.Strict(flag("--assign-kubelet-identity")).String())
	}
}
