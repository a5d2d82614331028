package azerror

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/armid"
	"github.com/aksdoctor/aksdoctor/internal/cmdline"
	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/keyword"
)

// addResources reads the names of the Azure resources that an error is about.
func (e *Error) addResources(context string, command []string) {
	text, facts := e.Text, e.Facts
	e.addFromID()
	e.addCluster(context, command)
	e.addSignInClient(context)
	add := func(name, value string) { facts.Add(name, unmasked(value)) }
	add(fact.NodePool, e.quotedAfter("Agent Pool Name:", "Node Pool", "node pool", "agent pool"))
	// A registry's name has no dash: what follows one in its login server is a hash.
	registry, _, _ := strings.Cut(unmasked(e.hostLabel(".azurecr.")), "-")
	add(fact.RegistryName, registry)
	if registry != "" {
		add(fact.RegistryHost, e.hostAround(".azurecr."))
	}
	add(fact.VaultName, e.hostLabel(".vault.azure."))
	if before, _, found := strings.Cut(text, ";location="); found {
		add(fact.VaultName, before[strings.LastIndexAny(before, " '")+1:])
	}
	add(fact.StorageAccount, e.hostLabel(".blob.core."))
	add(fact.StorageAccount, e.hostLabel(".file.core."))
	add(fact.StorageAccount, e.quotedAfter("Storage Account Name:", "Storage Account"))
	if host := e.hostAround(".azmk8s."); host != "" {
		add(fact.APIHost, host)
	}
	if rest, found := e.after("in location", "for location", "in region", "for region", "Location:"); found {
		if region, _ := token(rest); len(region) > 4 && strings.Trim(strings.ToLower(region), "abcdefghijklmnopqrstuvwxyz23") == "" {
			add(fact.Region, region)
		}
	}
	if namespace, isRegistration := strings.CutSuffix(facts[fact.Action], "/register/action"); isRegistration {
		add(fact.ProviderNamespace, namespace)
	}
	if namespace := e.quotedAfter("to use namespace", "registering resource provider"); validAction(namespace+"/read") != "" {
		add(fact.ProviderNamespace, namespace)
	}
}

// addFromID describes one resource: the scope if there is one, else the first id in the text.
// Facts about it are never taken from another id, which may lie in another group.
func (e *Error) addFromID() {
	text, facts := e.Text, e.Facts
	id := armid.Parse(facts[fact.Scope])
	if len(id) == 0 {
		id = armid.Parse(validScope(firstResourceID(text)))
	}
	if len(id) == 0 {
		facts.Add(fact.SubscriptionID, armid.GUID(e.quotedAfter("Subscription:", "ubscription")))
		facts.Add(fact.ResourceGroup, unmasked(e.quotedAfter("Resource Group Name:", "Resource Group", "esource group")))
		return
	}
	facts.Add(fact.SubscriptionID, armid.GUID(id.Name("subscriptions")))
	facts.Add(fact.ResourceGroup, id.Name("resourceGroups"))
	facts.Add(fact.RegistryName, id.Name("registries"))
	facts.Add(fact.VaultName, id.Name("vaults"))
	facts.Add(fact.StorageAccount, id.Name("storageAccounts"))
	if len(id) > 2 {
		facts.Add(fact.ResourceID, id.String())
		facts.Add(fact.ResourceName, id[len(id)-1:].Name(id[len(id)-1].Type))
	}
	if len(id) > 3 {
		facts.Add(fact.ParentName, id.Name(id[len(id)-2].Type))
	}
}

// firstResourceID returns the first id in the text, unless the text ends in the middle of it.
func firstResourceID(text string) string {
	at := keyword.Index(text, "/subscriptions/")
	if at < 0 {
		return ""
	}
	if value, _ := quoted(text[max(0, at-1):]); value != "" && !strings.Contains(value, ". ") {
		return unwrapped(value)
	}
	end := strings.IndexAny(text[at:], " \"',;?")
	if end < 0 {
		if !strings.HasSuffix(text, ".") || strings.HasSuffix(text, "...") {
			return text[at:strings.LastIndexByte(text, '/')] + "/…"
		}
		end = len(text) - at
	}
	return strings.TrimRight(text[at:at+end], ".:)]")
}

// addCluster finds the cluster: by its id, in Terraform's words, or on the command line above.
func (e *Error) addCluster(context string, command []string) {
	facts := e.Facts
	name, group := "", ""
	if e.Says("/managedClusters/") {
		for _, candidate := range []string{facts[fact.Scope], facts[fact.OuterScope], facts[fact.ResourceID]} {
			if id := armid.Parse(candidate); len(id) > 2 && id[2].Is("managedClusters") && name == "" {
				name, group = id.Name("managedClusters"), id.Name("resourceGroups")
				facts.Add(fact.ClusterID, id[:3].String())
				facts.Add(fact.NodePool, id.Name("agentPools"))
			}
		}
	}
	if name == "" && group == "" {
		if name = e.quotedAfter("Cluster Name:", "Cluster Name", "Kubernetes Cluster", "Kubernetes service"); name != "" {
			group = e.quotedAfter("Resource Group Name:", "Resource Group")
		} else if rest, found := e.after("for container service "); found {
			if name, rest = token(rest); strings.HasPrefix(rest, " in resource group ") {
				group, _ = token(rest[len(" in resource group "):])
			}
		}
	}
	if keyword.Contains(context, "az aks ") && !isAzAKS(command) {
		line, _, _ := strings.Cut(context[strings.LastIndex(context, "az aks "):], "\n")
		command = strings.Fields(line)
	}
	if said, saidGroup, pool := clusterOnCommandLine(command); name == "" && group == "" || strings.EqualFold(name, said) {
		name, group = cmp.Or(name, said), cmp.Or(group, saidGroup)
		facts.Add(fact.NodePool, unmasked(pool))
	}
	facts.Add(fact.ClusterName, unmasked(name))
	facts.Add(fact.ClusterResourceGroup, unmasked(group))
	if rest, found := e.after("roups/MC_", "roups/mc_", "roup 'MC_"); found {
		if end := strings.IndexAny(rest, "/'"); end > 0 && !strings.Contains(rest[:end], " ") {
			facts.Add(fact.NodeResourceGroup, unmasked("MC_"+rest[:end]))
		}
	}
}

func isAzAKS(words []string) bool {
	return len(words) > 2 && cmdline.Program(words[0]) == "az" && words[1] == "aks"
}

func clusterOnCommandLine(words []string) (name, group, pool string) {
	if !isAzAKS(words) {
		return "", "", ""
	}
	values := map[string]string{}
	for i, word := range words {
		flag, value, joined := strings.Cut(word, "=")
		if !joined && i+1 < len(words) {
			value = words[i+1]
		}
		if value = strings.Trim(value, `"'`); strings.ContainsAny(value, "$%`") || strings.HasPrefix(value, "-") {
			value = "" // a variable, whose value the log doesn't show
		}
		values[flag] = value
	}
	name, group, pool = cmp.Or(values["-n"], values["--name"]), cmp.Or(values["-g"], values["--resource-group"]), values["--nodepool-name"]
	if words[2] == "nodepool" {
		pool = cmp.Or(pool, name)
	}
	// In such a group, --name is that of the cluster's part.
	if _, has := values["--cluster-name"]; has || slices.Contains([]string{"nodepool", "snapshot"}, words[2]) {
		name = values["--cluster-name"]
	}
	return name, group, pool
}

// hostAround returns the host name that holds the given part.
func (e *Error) hostAround(part string) string {
	if e.Words.Lacks(part) {
		return ""
	}
	text := e.Text
	at := strings.Index(text, part)
	if at < 0 {
		return ""
	}
	inHost := func(c byte) bool { return isAlphanumeric(c) || strings.IndexByte(".-*<>[]{}_", c) >= 0 }
	start, end := at, at
	for start > 0 && inHost(text[start-1]) {
		start--
	}
	for end < len(text) && inHost(text[end]) {
		end++
	}
	if start == at {
		return ""
	}
	return strings.TrimRight(text[start:end], ".")
}

// hostLabel returns the first label of that host name, which is the resource's name.
func (e *Error) hostLabel(part string) string {
	label, _, _ := strings.Cut(e.hostAround(part), ".")
	return label
}
