package azerror

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/cmdline"
	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/keyword"
	"github.com/aksdoctor/aksdoctor/internal/lazy"
	"github.com/aksdoctor/aksdoctor/internal/logscan"
)

var (
	// nodeMarks are in what the kubelet, the container runtime and a node's setup script print.
	nodeMarks = []string{" kubelet ", " kubelet, ", "Failed to pull image", "MountVolume.", "pod sandbox", "vmssCSE", "VMExtension"}
	// podMarks are a pod's token, and the usual addresses of the API server and of DNS inside a cluster.
	podMarks = []string{"/var/run/secrets/", "kubernetes.default.svc", "https://10.0.0.1:443", "on 10.0.0.10:53", "->10.0.0.10:53"}
	// controllerMarks are in the logs of controllers. kubectl and helm print the first too, beside waitMarks.
	controllerMarks = []string{"reflector.go", "leaderelection.go"}
	waitMarks       = []string{"informerwatcher.go"}
	// homeMarks are the home folders of Windows and macOS.
	homeMarks = []string{`:\Users\`, "/Users/", "/opt/homebrew/"}
)

// addClientPlace says where the program that met the error runs, if anything tells.
func (e *Error) addClientPlace(command []string, output string) {
	has := func(marks []string) bool {
		_, found := e.after(marks...)
		return found
	}
	// kubectl's own errors are not the pod's.
	showsPodLog := len(command) > 1 && cmdline.Program(command[0]) == "kubectl" && slices.Contains(command, "logs") &&
		e.Facts[fact.Tool] != "kubectl" && !strings.HasPrefix(e.Text, "error: ")
	place := ""
	switch {
	case has(nodeMarks):
		place = "node"
	case e.Facts[fact.EventReason] != "", e.Facts[fact.ObjectStatus] != "": // a controller's word, wherever it was printed
	case showsPodLog:
		place = "pod"
	case e.Facts[fact.CI] != "":
		place = "pipeline"
	case has(podMarks), len(command) == 0 && has(controllerMarks) && !has(waitMarks):
		place = "pod"
	case has(homeMarks), len(command) > 0 && hasOwnPrompt(output):
		place = "workstation"
	}
	e.Facts.Add(fact.ClientPlace, place)
}

// hasOwnPrompt reports whether a prompt shows a person's machine. A bare $ does not, since GitLab prints it, nor does root's #.
func hasOwnPrompt(output string) bool {
	for line := range strings.Lines(output) {
		if first, _, _ := strings.Cut(line, " "); logscan.IsPrompt(line) && first != "$" && !strings.HasSuffix(first, "#") {
			return true
		}
	}
	return false
}

var (
	apiURL      = lazy.Regexp(`(https?)://[\w.-]+(?::(\d{2,5}))?/(?:api/v1|apis/|(?:api|apis|version)[?" ]|openapi/|healthz|readyz)`)
	apiAddress  = lazy.Regexp(`(?:connection to the server |https://|dial tcp )[\w.-]+:(\d{2,5})\b`)
	apiSentence = []string{"connect to the server", "connection to the server", "cluster unreachable", "server API group list", "download openapi"}
)

// addAPIPort finds the port of the API server that the client called.
func (e *Error) addAPIPort(context string) {
	port := ""
	if _, hasPath := e.after("/api", "/version", "/openapi", "/healthz", "/readyz"); hasPath {
		if m := apiURL().FindStringSubmatch(e.Text); m != nil {
			port = cmp.Or(m[2], map[string]string{"https": "443", "http": "80"}[m[1]])
		}
	}
	if _, found := e.after(apiSentence...); found && port == "" && !e.Says("proxyconnect") {
		if m := apiAddress().FindStringSubmatch(e.Text); m != nil {
			port = m[1]
		}
	}
	isNearby := keyword.Contains(context, "6443")
	for _, usual := range []string{":6443", ":16443"} { // of clusters that people build themselves
		if port == "" && (e.Says(usual) || isNearby && keyword.Contains(context, usual)) {
			port = usual[1:]
		}
	}
	e.Facts.Add(fact.APIPort, port)
}
