package azerror

import (
	"slices"
	"strings"
	"sync"

	"github.com/aksdoctor/aksdoctor/internal/cmdline"
	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/keyword"
	"github.com/aksdoctor/aksdoctor/internal/platform"
)

// A clue is a phrase that gives away the value of a fact.
type clue struct{ phrase, value string }

// toolClues are in order of trust: an outer tool's words come before those of one that it runs.
var toolClues = []clue{
	{"error(s) occurred", "terraform"}, {"Error: creating ", "terraform"}, {"Error: updating ", "terraform"}, {"Error: deleting ", "terraform"},
	{"Error: retrieving ", "terraform"}, {"Error: waiting for ", "terraform"}, {"Error: Error ", "terraform"}, {"Error: checking for", "terraform"},
	{"Error: building ", "terraform"}, {"Error: unexpected status", "terraform"}, {"Error: authorization.", "terraform"},
	{"pulumi", "pulumi"}, {"azure-native:", "pulumi"}, {"terraform", "terraform"}, {"azurerm_", "terraform"}, {"provider.azurerm", "terraform"},
	{"ensuring Resource Providers", "terraform"}, {"polling after Create", "terraform"}, {"performing CreateOrUpdate", "terraform"},
	{"InvalidTemplate", "template"}, {"DeploymentFailed", "template"}, {"template deployment", "template"}, {"-AzResourceGroupDeployment", "template"},
	{"New-Az", "powershell"}, {"Get-Az", "powershell"}, {"Set-Az", "powershell"}, {"Connect-Az", "powershell"},
	{"INSTALLATION FAILED", "helm"}, {"UPGRADE FAILED", "helm"}, {"helm chart", "helm"},
	{"Error from server", "kubectl"}, {"Unable to connect to the server", "kubectl"}, {"You must be logged in", "kubectl"},
	{"memcache.go", "kubectl"}, {"The connection to the server", "kubectl"}, {"error validating data", "kubectl"},
	{"azure.core.exceptions", "az"}, {"azure/cli/", "az"}, {"ERROR: (", "az"}, {"Operation failed with status", "az"},
}

var clueWords = sync.OnceValue(func() (words [][]byte) {
	for _, c := range toolClues {
		words = append(words, keyword.Squash(nil, c.phrase))
	}
	return words
})

// addTool works out which tool printed the error.
func (e *Error) addTool() {
	best := e.Words.Next(clueWords(), 0)
	// Squashed text has lost its case, and "error: error validating" is kubectl's.
	for best >= 0 && strings.HasPrefix(toolClues[best].phrase, "Error: ") && !e.Says(toolClues[best].phrase) {
		best = e.Words.Next(clueWords(), best+1)
	}
	if best >= 0 && (e.Facts[fact.Tool] == "" || (e.Facts[fact.Tool] == "az" || e.Facts[fact.Tool] == "powershell") && toolClues[best].value == "template") {
		e.Facts[fact.Tool] = toolClues[best].value
	}

	if _, fromKubelet := e.after("MountVolume.", "secrets store objects"); fromKubelet || e.Facts[fact.EventReason] != "" {
		delete(e.Facts, fact.CI) // the job only printed what the cluster reported
	}
}

// addPlatform records what the error, with its excerpt, and the output before it show of the platform.
func (e *Error) addPlatform(own *keyword.Text, context string, command []string) {
	if len(command) > 0 && cmdline.Program(command[0]) != "az" {
		command = nil
	}
	// Kubernetes has no codes of several words but its events' reasons and its statuses.
	hasAzureCode := slices.ContainsFunc(e.Codes, func(code string) bool {
		return isCompound(code) && code != e.Facts[fact.EventReason] && code != e.Facts[fact.ObjectStatus]
	})
	e.Sighting = platform.Read(platform.Log{
		Text: e.Text, Context: context, Own: own, Nearby: e.Nearby,
		AzCommand: command, HasAzureCode: hasAzureCode,
	}, e.Facts)
}
