package derive

import (
	"bytes"
	"slices"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/azerror"
	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/keyword"
)

// components lists the words of each program that calls Azure, and the identity that it runs as.
// The first entry that fits wins. Phrases match across spaces, so a short one would be found inside other words.
var components = []struct {
	actor   string
	phrases [][]byte
}{
	{fact.ActorWorkload, keyword.SquashAll("secrets store objects", "process mount request")},
	{fact.ActorKubelet, keyword.SquashAll("mic.go:", "failed to update user-assigned identities", "aad-pod-identity", "MountVolume.")},
	{fact.ActorWorkload, keyword.SquashAll("external-dns", "externaldns", "cert-manager", "velero", "keda-operator", "keda.sh", "azure-service-operator", "crossplane")},
	{fact.ActorAddon, keyword.SquashAll("ingress-appgw", "ingress-azure", "ErrorApplicationGateway", "mutate_app_gateway", "Unable to get Public IP Address /", "app-routing")},
	{fact.ActorCluster, keyword.SquashAll(
		"syncing load balancer", "ensure load balancer", "LoadBalancerFailed", "creating load balancer", "service-controller", "azure-cloud-provider",
		"provision volume", "ProvisioningFailed", "AttachVolume", "FailedAttachVolume", "csi.azure.com", "FailedToCreateRoute", "Could not create route",
		"Reconciler retry", "Reconcile VNet", "AKSTeam:", "RawError:", "nodeclaim", "karpenter", "cluster-autoscaler", "must be given permission",
		"must be given certain permissions", "cluster using user-assigned managed identity",
	)},
}

// calledDirectly reports whether the error is from a tool that calls Azure as whoever runs it.
func calledDirectly(facts fact.Set) bool {
	return slices.Contains([]string{"terraform", "az", "template", "pulumi", "powershell"}, facts[fact.Tool])
}

// actorOf says whose identity was refused, or "" when the evidence doesn't tell.
func actorOf(e *azerror.Error, component string) string {
	facts := e.Facts
	switch {
	case facts[fact.PrincipalKind] == "aks_service":
		return fact.ActorAKS
	case facts[fact.IdentityUse] == "control_plane":
		return fact.ActorCluster
	case facts[fact.IdentityUse] != "":
		return facts[fact.IdentityUse] // kubelet or addon
	case facts[fact.PrincipalIsCaller] == fact.True, facts[fact.PrincipalType] == "User":
		return fact.ActorCaller
	case facts[fact.Action] == "" && facts[fact.Scope] == "" && facts[fact.OuterAction] == "", e.HasCode("CreateRoleAssignmentError"):
		return ""
	}
	switch byCaller := calledDirectly(facts); {
	case component == fact.ActorCluster, component != "" && !byCaller: // in Terraform's output, "velero" is only a name
		return component
	case byCaller && isNodeWork(facts):
		return fact.ActorCluster
	case byCaller, strings.HasPrefix(strings.ToLower(facts[fact.OuterAction]), "microsoft.containerservice/"):
		return fact.ActorCaller
	case e.Says("ApplicationGatewaysClient"):
		return fact.ActorAddon
	case e.Says("level=") && strings.Contains(strings.ToLower(facts[fact.Action]), "dnszones/"):
		return fact.ActorWorkload
	}
	return ""
}

func componentOf(e *azerror.Error) string {
	reason := e.UnsaidReason()
	inReason := func(phrase []byte) bool { return bytes.Contains(reason, phrase) }
	for _, component := range components {
		if e.Words.HasAny(component.phrases) || len(reason) > 0 && slices.ContainsFunc(component.phrases, inReason) {
			return component.actor
		}
	}
	return ""
}

// isNodeWork reports whether a linked error arose while AKS was building nodes for the caller:
// the caller asked for a cluster or a pool, and the allowed action is on something else.
func isNodeWork(facts fact.Set) bool {
	outer := strings.ToLower(facts[fact.OuterAction])
	if !strings.HasPrefix(outer, "microsoft.compute/") && !strings.HasPrefix(outer, "microsoft.network/") {
		return false
	}
	if resourceType := facts[fact.ResourceType]; resourceType != "" {
		return strings.HasPrefix(resourceType, "azurerm_kubernetes_cluster")
	}
	return facts[fact.ClusterName] != "" || strings.Contains(strings.ToLower(facts[fact.OuterScope]), "/resourcegroups/mc_")
}
