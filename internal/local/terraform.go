package local

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/kubeconfig"
	"github.com/aksdoctor/aksdoctor/internal/platform"
	"github.com/aksdoctor/aksdoctor/internal/probe"
)

func init() {
	declareFleeting("Terraform's identity", []string{fact.ARMIdentity}, (*surroundings).armIdentity)
	declareFleeting("Terraform's input variables", []string{fact.MiscasedVariable}, (*surroundings).miscasedVariable, fact.AskedVariable)
	declare("Terraform's files nearby", []string{fact.MeantTerraformFile}, (*surroundings).findTerraformFile, fact.AskedTerraformFile)
	declare("the configurations nearby", []string{fact.MeantRootFolder}, (*surroundings).findRootFolder)
}

// hasARM reports whether one of the ARM_ variables is set, and not to false.
func (s *surroundings) hasARM(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return !slices.Contains([]string{"", "false"}, s.Command.Getenv("ARM_"+name)) })
}

func (s *surroundings) hasARMCredential() bool {
	return s.hasARM("CLIENT_SECRET", "CLIENT_SECRET_FILE_PATH", "CLIENT_CERTIFICATE", "CLIENT_CERTIFICATE_PATH", "USE_OIDC")
}

// armIdentity never says no: the provider's block may hold a credential.
func (s *surroundings) armIdentity(in fact.Set, out *probe.Answer) {
	if !s.ranTerraform() || platform.IsClusterProvider(in) {
		return
	}
	if s.hasARM("CLIENT_ID") && s.hasARM("TENANT_ID") && s.hasARMCredential() {
		out.Tell(fact.ARMIdentity, fact.True, "The command had ARM_CLIENT_ID, ARM_TENANT_ID and a credential, so Terraform did not use az's session.")
	}
}

// miscasedVariable looks for the form in which Azure Pipelines exports its variables.
func (s *surroundings) miscasedVariable(in fact.Set, out *probe.Answer) {
	name := "TF_VAR_" + in[fact.AskedVariable]
	if upper := strings.ToUpper(name); s.ranTerraform() && upper != name && s.Command.Getenv(upper) != "" && s.Command.Getenv(name) == "" {
		out.Tell(fact.MiscasedVariable, upper, "The command had %s set, and not %s.", upper, name)
	}
}

// filesBelow returns the files below where Terraform ran that wanted picks.
func (s *surroundings) filesBelow(folder string, wanted func(name string) bool) []string {
	if !s.ranTerraform() {
		return nil
	}
	files, _ := pathsBelow(s.Command.Path(folder), searchDepth, "modules", "examples")
	return slices.DeleteFunc(files, func(file string) bool { return !wanted(path.Base(file)) })
}

func (s *surroundings) findTerraformFile(in fact.Set, out *probe.Answer) {
	if in[fact.AskedTerraformFile] == "" {
		return
	}
	asked := path.Clean(strings.ReplaceAll(in[fact.AskedTerraformFile], `\`, "/"))
	found := s.filesBelow(cmp.Or(kubeconfig.Flag(s.Args, "-chdir"), "."), func(name string) bool { return strings.EqualFold(name, path.Base(asked)) })
	// Environments often share a file's name, so the folder that was asked for must be there too.
	if folder := path.Base(path.Dir(asked)); len(found) == 1 && found[0] != asked && (folder == "." || folder == ".." || strings.EqualFold(folder, path.Base(path.Dir(found[0])))) {
		out.Assumed = true // a like name is no proof
		out.Tell(fact.MeantTerraformFile, found[0], "There is a file %s.", found[0])
	}
}

func (s *surroundings) findRootFolder(_ fact.Set, out *probe.Answer) {
	var folders []string
	for _, file := range s.filesBelow(".", func(name string) bool { return path.Ext(name) == ".tf" || path.Ext(name) == ".tofu" }) {
		folders = append(folders, path.Dir(file))
	}
	slices.Sort(folders)
	if folders = slices.Compact(folders); len(folders) == 1 && folders[0] != "." && folders[0] != kubeconfig.Flag(s.Args, "-chdir") {
		out.Tell(fact.MeantRootFolder, folders[0], "The .tf files are in %s.", folders[0])
	}
}
