// Package armid is the one reader of Azure resource ids and GUIDs. It takes them as logs and
// Azure give them (masked, cut short, in any case) and writes them as Terraform wants them.
package armid

import (
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/aksdoctor/aksdoctor/internal/fact"
)

// GUID returns the text as a lower-case GUID with dashes, or "" if it is none or is a stand-in.
func GUID(text string) string {
	if len(text) != 32 && len(text) != 36 {
		return ""
	}
	id, err := uuid.Parse(text)
	switch {
	case err != nil, strings.Count(text, text[:1]) == 32:
		return ""
	case len(text) == 36:
		return strings.ToLower(text) // which spares a copy
	}
	return id.String()
}

// Masked reports whether a value was hidden by a CI system or by whoever pasted it.
func Masked(value string) bool {
	if value == "" || value[0] == '[' || value[0] == '{' {
		return true
	}
	for i := range len(value) {
		for _, mask := range masks[value[i]] {
			if end := i + len(mask); end <= len(value) && value[end-1]|0x20 == mask[len(mask)-1]|0x20 && strings.EqualFold(value[i:end], mask) {
				return true
			}
		}
	}
	filler := strings.IndexByte(fillers, value[0]) >= 0 && strings.TrimLeft(value, fillers) == ""
	return filler || len(value) < 8 && slices.Contains([]string{"removed", "masked", "hidden", "omitted", "snip"}, strings.ToLower(value))
}

const fillers = "xX-_*?"

// masks are listed by their first byte, in both cases.
var masks = [256][]string{
	'<': {"<"}, '>': {">"}, '*': {"**"}, '.': {"..."}, '#': {"###"}, 0xe2: {"…", "█"},
	'x': {"xxxx"}, 'X': {"xxxx"}, 'r': {"redacted"}, 'R': {"redacted"},
}

// Unmask returns the canonical id with a hole for each masked name, or "" if even its shape is hidden.
func Unmask(text string) string {
	if !strings.HasPrefix(text, "/") {
		return ""
	}
	segments := appendSegments(make([]string, 0, usualSegments), text)
	for i := 1; i < len(segments); i++ {
		kind, isName := segments[i-1], i%2 == 0
		switch {
		case segments[i] == "" && i == len(segments)-1:
		case isName && strings.EqualFold(kind, "subscriptions") && GUID(segments[i]) == "":
			segments[i] = fact.Hole(fact.SubscriptionID)
		case !Masked(segments[i]):
		case !isName || strings.EqualFold(kind, "providers") || strings.Trim(strings.ToLower(kind), "abcdefghijklmnopqrstuvwxyz") != "":
			return ""
		case strings.EqualFold(kind, "resourceGroups"):
			segments[i] = fact.Hole(fact.ResourceGroup)
		default:
			segments[i] = fact.Hole(strings.ReplaceAll(Noun(segments[i-1]), " ", "_") + "_name")
		}
	}
	respell(segments)
	return strings.Join(segments, "/")
}

var nouns = map[string]string{
	"resourcegroups": "resource group", "managedclusters": "cluster", "virtualnetworks": "virtual network", "vaults": "key vault",
	"publicipaddresses": "public ip", "publicipprefixes": "public ip prefix", "privatednszones": "private dns zone", "dnszones": "dns zone",
	"userassignedidentities": "managed identity", "routetables": "route table", "storageaccounts": "storage account",
	"networksecuritygroups": "network security group", "virtualmachinescalesets": "scale set", "ddosprotectionplans": "ddos plan",
	"diskencryptionsets": "disk encryption set", "applicationgateways": "application gateway", "loadbalancers": "load balancer",
	"managementgroups": "management group", "natgateways": "nat gateway", "agentpools": "node pool", "roleassignments": "role assignment",
}

// Noun names one resource of a type in plain lower-case words.
func Noun(resourceType string) string {
	lower := strings.ToLower(resourceType)
	if noun, ok := nouns[lower]; ok {
		return noun
	}
	if stem, ok := strings.CutSuffix(lower, "ies"); ok {
		return stem + "y"
	}
	return strings.TrimSuffix(lower, "s")
}

func isGUID(text string) bool { return uuid.Validate(text) == nil }
