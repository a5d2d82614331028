package armid

import (
	"strings"
	"testing"
)

const (
	subscription = "/subscriptions/3c8e51d7-92ab-4f06-8d14-6b7a0e2f95c3"
	subnet       = subscription + "/resourceGroups/rg/providers/Microsoft.Network/virtualNetworks/vnet/subnets/nodes"
)

func TestIDsAreRebuiltWithCanonicalWords(t *testing.T) {
	for text, want := range map[string]string{
		strings.ToLower(subnet): subnet,
		subscription + "/RESOURCEGROUPS/AgentPools/PROVIDERS/microsoft.containerservice/managedclusters/SUBNETS": subscription + "/resourceGroups/AgentPools/providers/Microsoft.ContainerService/managedClusters/SUBNETS",
		subscription + "/resourcegroups/rg/providers/Other.rp/someThings/a":                                      subscription + "/resourceGroups/rg/providers/Other.rp/someThings/a",
		"/providers/microsoft.management/managementgroups/top":                                                   "/providers/Microsoft.Management/managementGroups/top",
	} {
		for name, got := range map[string]string{"Parse": Parse(text).String(), "Canonical": Canonical(text), "Unmask": Unmask(text)} {
			if got != want {
				t.Errorf("%s(%s) = %s", name, text, got)
			}
		}
	}
	if path := "/var/Disks/Routes"; Canonical(path) != path {
		t.Error("a file's path was respelt")
	}
}

func TestPartsOfAnID(t *testing.T) {
	id := Parse(strings.ToUpper(subnet) + "/providers/Microsoft.Authorization/roleAssignments")
	if id.Subscription() != strings.TrimPrefix(subscription, "/subscriptions/") || id.Group() != "RG" || id.Last().Name != "NODES" ||
		id.Type() != "Microsoft.Network/virtualNetworks/subnets" || !id[:2].Is("resourcegroups") {
		t.Errorf("%+v", id)
	}
	network := New(id.Subscription(), "rg", "Microsoft.Network/virtualNetworks", "vnet")
	if !network.Equal(id.Parent()) || !network.Contains(id) || id.Contains(network) || network.Contains(Parse(network.String()+"2")) {
		t.Errorf("%s against %s", network, id)
	}
}

func TestStrictTakesOnlyWhatIsSafeInAPath(t *testing.T) {
	for text, want := range map[string]bool{
		subnet: true, subscription + "/": true, "/providers/Microsoft.Management/managementGroups/top": true,
		"": false, "/": false, subnet[1:]: false, "/subscriptions/***": false, "/subscriptions/prod": false,
		subscription + "/resourceGroups/..": false, subscription + "/resourceGroups/a?b": false, subscription + "//a": false,
	} {
		if got := Strict(text) != nil; got != want {
			t.Errorf("Strict(%q) = %v", text, got)
		}
	}
}

func TestMasksAreKnownAnywhereInAValue(t *testing.T) {
	for value, want := range map[string]bool{
		"<name>": true, "rg-***": true, "rg-XxXx-1": true, "rg-REDACTED": true, "a...": true, "a…b": true, "██": true, "a###": true, "Hidden": true, "xx-x": true, "": true,
		"rg-xxx": false, "redact": false, "a..b": false, "a*b": false, "a€": false, "hidden-gem": false,
	} {
		if Masked(value) != want {
			t.Errorf("Masked(%q) is not %v", value, want)
		}
	}
}
