package azerror

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"github.com/aksdoctor/aksdoctor/internal/cmdline"
	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/keyword"
	"github.com/aksdoctor/aksdoctor/internal/logscan"
)

// A mention is one way in which a message names an object. KIND, NS and NAME in its pattern stand for the parts.
// The pattern is tried only on a text that has the phrase.
type mention struct{ phrase, kind, pattern string }

// objectMentions are in order of trust.
var objectMentions = []mention{
	// helm
	{"not ready", "", `resource KIND/NS/NAME not ready`},
	{"not ready", "", `resource not ready, name: NAME, kind: KIND`},
	{"is not ready:", "", `KIND is not ready: NS/NAME`},
	{"ingress IP address:", "Service", `load balancer ingress IP address: NS/NAME`},
	{"is not bound:", "", `KIND is not bound: NS/NAME`},
	{"exists and cannot be imported", "", `KIND "NAME" in namespace "NS"`},
	{"cannot patch", "", `cannot patch "NAME" with kind KIND`},
	{"job", "Job", `\bjob NAME failed`},
	// kubectl
	{"progress deadline", "", `KIND "NAME" exceeded its progress deadline`},
	{"rollout to finish", "Deployment", `deployment "NAME" rollout to finish`},
	{"rollout to finish", "DaemonSet", `daemon set "NAME" rollout to finish`},
	{"for the condition on", "", `for the condition on KIND/NAME`},
	{"when evicting", "Pod", `when evicting pods?[/ ]"NAME"(?: -n "NS")?`},
	{"drain node", "Node", `[Dd]rain node "?NAME(?:"| failed)`},
	{"mapping not found", "", `for name: "NAME" namespace: "NS" from .*? for kind "KIND"`},
	// the API server
	{"GroupVersionKind", "", `Kind=KIND" Name: "NAME", Namespace: "NS"`},
	{`" is invalid`, "", `KIND "NAME" is invalid`},
	{"cannot be fulfilled", "", `fulfilled on KIND "NAME"`},
	{`" is forbidden`, "", resourcePlural + ` "NAME" is forbidden`},
	{`" not found`, "", resourcePlural + ` "NAME" not found`},
	{`" already exists`, "", resourcePlural + ` "NAME" already exists`},
	// the kubelet and controllers
	{"is waiting to start", "Pod", `in pod "NAME" is waiting to start`},
	{"pod=", "Pod", `\bpod="NS/NAME"`},
	{"for pod", "Pod", `for pod "?NS/NAME`},
	{"in pod", "Pod", `in pod NAME_NS\(`},
	{"for service", "Service", `(?:load balancer|processing) for service "?NS/NAME`},
}

// resourcePlural is how the API server names the object of a request. The kubelet's `secret "x"` is only something that a pod needs.
const resourcePlural = `(?:^|: )(?P<kind>[a-z]+s(?:\.[\w.]+)?)`

var releaseMentions = []mention{
	{"release ", "", `\brelease "?NAME"? failed`},
	{`elease "`, "", `[Rr]elease "NAME" (?:does not exist|was created)`},
	{"has no deployed releases", "", `"NAME" has no deployed releases`},
	{"meta.helm.sh/release-name", "", `release-name":? must (?:be set to|equal) "NAME"`},
	{"Release not loaded", "", `Release not loaded: NAME`},
	{"sh.helm.release", "", `sh\.helm\.release\.v1\.NAME\.v\d`},
}

var compiled sync.Map // of a mention's pattern

func (m mention) find(text string) (o logscan.Object, found bool) {
	at := keyword.Index(text, m.phrase)
	if at < 0 {
		return o, false
	}
	cached, ok := compiled.Load(m.pattern)
	if !ok {
		parts := strings.NewReplacer("KIND", `(?P<kind>[A-Za-z][\w.]*\w)`, "NS", `(?P<ns>[a-z0-9-]*)`, "NAME", `(?P<name>[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?)`)
		cached, _ = compiled.LoadOrStore(m.pattern, regexp.MustCompile(parts.Replace(m.pattern))) //nolint:forbidigo // this is the first use
	}
	pattern := cached.(*regexp.Regexp)
	const reach = 300 // a name has at most 253 characters
	from := max(0, at-reach)
	match := pattern.FindStringSubmatch(text[from:min(len(text), at+reach)])
	group := func(name string) string {
		if i := pattern.SubexpIndex(name); i > 0 && match != nil {
			return match[i]
		}
		return ""
	}
	return logscan.Object{Kind: cmp.Or(m.kind, group("kind")), Namespace: group("ns"), Name: group("name")}, match != nil
}

// addObjects finds the Kubernetes object and the helm release that the layout did not name:
// in the message, else in the output of the command so far, else on its command line.
func (e *Error) addObjects(command []string, output string) {
	facts := e.Facts
	for _, m := range objectMentions {
		if !e.Words.Lacks(m.phrase) && facts[fact.ObjectName] == "" {
			o, _ := m.find(e.Text)
			o.AddTo(facts)
		}
	}
	fromHelm := facts[fact.Tool] == "helm" || facts[fact.Provider] == "helm" || facts[fact.Tool] == "" && strings.HasPrefix(e.Text, "Error: ")
	for _, m := range releaseMentions {
		if !e.Words.Lacks(m.phrase) && facts[fact.HelmRelease] == "" {
			o, _ := m.find(e.Text)
			facts.Add(fact.HelmRelease, o.Name)
		}
	}
	if tool := facts[fact.Tool]; tool != "" && tool != "kubectl" && tool != "helm" {
		if len(command) > 0 && cmdline.Program(command[0]) == tool {
			AddCommand(facts, command)
		}
		return
	}
	previous := strings.TrimSpace(output)
	previous = previous[strings.LastIndexByte(previous, '\n')+1:]
	// With --debug, helm 3 says what it waits for until it gives up.
	if strings.HasPrefix(previous, "Waiting for ") || fromHelm && strings.Contains(previous, "[debug]") {
		for _, m := range objectMentions {
			o, _ := m.find(previous)
			o.AddTo(facts)
		}
	}
	if o, found := releaseMentions[1].find(previous); found && fromHelm {
		facts.Add(fact.HelmRelease, o.Name)
	}
	AddCommand(facts, command)
}
