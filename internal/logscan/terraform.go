package logscan

import (
	"cmp"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/lazy"
)

// maxPlanned bounds the resources whose planned values are remembered.
const maxPlanned = 2000

// plannedFacts lists the only attributes that are kept from a plan, which can hold secrets.
var plannedFacts = map[string]map[string]string{
	"azurerm_role_assignment.": {
		"role_definition_name": fact.PlanRole,
		"scope":                fact.PlanScope,
		"principal_id":         fact.PlanPrincipalID,
		"principal_type":       fact.PlanPrincipalType,
	},
	"azurerm_kubernetes_cluster.":           poolAttributes,
	"azurerm_kubernetes_cluster_node_pool.": poolAttributes,
	"helm_release.":                         {"name": fact.HelmRelease, "namespace": fact.Namespace},
}

// poolAttributes are what a cluster or a node pool asks for. A cluster has some of them in its blocks.
var poolAttributes = map[string]string{
	"location": fact.Region, "vm_size": fact.VMSize, "node_count": fact.NodeCount, "max_count": fact.MaxCount, "max_pods": fact.MaxPods,
	"max_surge": fact.MaxSurge, "zones": fact.Zones, "priority": fact.PoolPriority, "vnet_subnet_id": fact.NodeSubnetID,
	"kubernetes_version": fact.KubernetesVersion, "orchestrator_version": fact.KubernetesVersion, "support_plan": fact.SupportPlan,
}

// A run follows Terraform's ordinary output: its plan, its progress and its result.
type run struct {
	// seen is set while Terraform is the program that is printing.
	seen bool
	// working is set from the start of some work until its result or error.
	working bool
	version string

	// inPlan is set inside a plan, the outputs or another value, and heredocEnd while one of its strings goes on.
	inPlan      bool
	heredocEnd  string
	heredocLeft int
	isIndented  bool
	// current takes the attributes that are wanted of the resource being planned. Those outside its blocks start at column.
	current fact.Set
	wanted  map[string]string
	column  int
	// list is the fact whose values are on the next lines.
	list    string
	planned map[string]fact.Set
}

var (
	planned = lazy.Regexp(`^# (\S.*?) (?:will be|must be|has been|has changed|is tainted|has moved)`)
	// assignment is a line of HCL or of a plan, whose words are never an error.
	assignment = lazy.Regexp(`^(?:[-+~] +)?"?[\w./-]+"? += \S`)
)

var (
	workOpenings = []string{
		"Initializing the backend...", "Initializing provider plugins...", "Acquiring state lock", "Enter a value:", "Planning failed.",
	}
	resultOpenings = []string{
		"Apply complete!", "Destroy complete!", "No changes.", "Plan: ", "Changes to Outputs:", "Apply cancelled", "Destroy cancelled",
		"Import successful!", "Success! The configuration", "Terraform has been successfully", "OpenTofu has been successfully",
		"HCP Terraform has been successfully", "Terraform Cloud has been successfully",
		"Terraform will perform", "OpenTofu will perform", "Outputs:", "You can apply this plan", "This is a refresh-only plan",
	}
)

func hasAnyPrefix(text string, prefixes []string) bool {
	for _, prefix := range prefixes {
		if text != "" && text[0] == prefix[0] && strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

// A runLine says what a line is to a run.
type runLine int

const (
	notOfRun runLine = iota
	planLine
	workLine
	resultLine
)

// take reads a line outside any diagnostic's box.
func (r *run) take(text string) runLine {
	trimmed := strings.TrimLeft(text, " \t")
	head := window(trimmed)
	if strings.HasPrefix(head, "# ") {
		if m := planned().FindStringSubmatch(trimmed); m != nil {
			r.startPlanned(m[1])
			return planLine
		}
	}
	if r.inPlan && (text == "" || text[0] == ' ' || strings.ContainsRune("+-~}])", rune(text[0])) || isAssignment(text)) && !strings.HasPrefix(head, "Error: ") {
		r.openValue(text)
		r.readAttribute(text)
		return planLine
	}
	r.inPlan = false
	switch {
	case opensState(text):
		r.inPlan, r.current = true, nil
		return planLine
	case hasAnyPrefix(head, resultOpenings):
		r.seen, r.working = true, false
		r.inPlan, r.current = strings.HasSuffix(head, "Outputs:"), nil
		return resultLine
	case isWork(trimmed):
		r.readProgress(head)
		r.seen, r.working = true, true
		return workLine
	}
	return notOfRun
}

// opensState reports whether values follow, in the output of `terraform show` or `terraform output -json`.
func opensState(text string) bool {
	return hasAnyPrefix(text, []string{`resource "`, `data "`}) && strings.HasSuffix(text, `" {`) || strings.HasPrefix(text, `    "sensitive": `)
}

// maxHeredoc bounds a string whose end was cut off.
const maxHeredoc = 2000

// openValue notes that the value of an assignment goes on in the next lines.
func (r *run) openValue(text string) {
	if _, marker, found := strings.Cut(text[max(0, len(text)-20):], "<<"); found {
		if marker = strings.TrimPrefix(marker, "-"); len(marker) > 1 && strings.Trim(marker, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == "" {
			r.heredocEnd, r.heredocLeft, r.isIndented = marker, maxHeredoc, r.inPlan && text[0] == ' '
		}
	} else if !r.inPlan && (r.seen || 'a' <= text[0] && text[0] <= 'z') && strings.ContainsAny(text[max(0, len(text)-1):], "{[(") {
		r.inPlan, r.current = true, nil
	}
}

// takeHeredoc reports whether the line is inside a string of several lines, where any text may stand.
func (r *run) takeHeredoc(l line) bool {
	if r.heredocEnd == "" || l.boxed {
		return r.heredocEnd != "" && strings.Contains(l.raw, "  │") // a real box starts at the margin
	}
	text := l.text
	// A plan indents its strings, so one that reaches the margin was cut short.
	if r.heredocLeft--; r.heredocLeft == 0 || r.isIndented && text != "" && text[0] != ' ' {
		r.heredocEnd = ""
		return false
	}
	if strings.HasPrefix(strings.TrimLeft(text, " "), r.heredocEnd) {
		r.heredocEnd = ""
	}
	return true
}

func isWork(text string) bool { return hasAnyPrefix(text, workOpenings) || isProgress(text) }

func isRunOutput(text string) bool { return isWork(text) || hasAnyPrefix(text, resultOpenings) }

func (r *run) startPlanned(address string) {
	r.seen, r.inPlan, r.current, r.column, r.list = true, true, nil, 0, ""
	for resourceType, wanted := range plannedFacts {
		if strings.Contains(address, resourceType) {
			r.current, r.wanted = r.factsOf(address), wanted
			clear(r.current)
		}
	}
}

// factsOf returns what is remembered of a resource. Past the limits, it is soon forgotten.
func (r *run) factsOf(address string) fact.Set {
	facts := r.planned[address]
	if facts == nil {
		facts = fact.Set{}
		if r.planned == nil {
			r.planned = map[string]fact.Set{}
		}
		if len(address) <= 512 && len(r.planned) < maxPlanned {
			r.planned[strings.Clone(address)] = facts
		}
	}
	return facts
}

// readProgress finds a release's name, which is its id.
func (r *run) readProgress(text string) {
	if address, rest, _ := strings.Cut(text, ": "); strings.Contains(address, "helm_release.") {
		_, id, _ := strings.Cut(rest, "[id=")
		if id, _, _ = strings.Cut(strings.TrimSuffix(id, "]"), ","); IsObjectName(id) {
			r.factsOf(address).Add(fact.HelmRelease, strings.Clone(id))
		}
	}
}

// readWarning finds a release's name in the warning that comes before its error.
func (r *run) readWarning(text string) {
	_, rest, _ := strings.Cut(text, `Helm release "`)
	if name, _, _ := strings.Cut(rest, `"`); IsObjectName(name) {
		if m := withAddress().FindStringSubmatch(text); m != nil {
			r.factsOf(m[1]).Add(fact.HelmRelease, strings.Clone(name))
		}
	}
}

func (r *run) readAttribute(text string) {
	if r.current == nil {
		return
	}
	attribute := strings.TrimLeft(text, "+-~ ")
	name, value, isAttribute := strings.Cut(attribute, "=")
	if !isAttribute {
		r.readItem(strings.TrimLeft(text, " "))
		return
	}
	column := len(text) - len(attribute)
	factName := r.wanted[strings.TrimSpace(name)]
	if r.column = cmp.Or(r.column, column); column > r.column && (factName == fact.HelmRelease || factName == fact.Namespace) {
		return
	}
	if r.list = ""; strings.HasSuffix(strings.TrimSuffix(value, " # forces replacement"), "[") {
		r.list = factName
	}
	if _, changed, found := strings.Cut(value, " -> "); found {
		value = changed
	}
	value, _, _ = strings.Cut(strings.TrimSpace(value), " # forces")
	if factName != "" && len(value) < 1024 && (isNumber(value) || len(value) > 2 && value[0] == '"' && value[len(value)-1] == '"') {
		r.current.Add(factName, strings.Clone(strings.Trim(value, `"`)))
	}
}

// readItem adds an item that stays in the open list, such as a zone.
func (r *run) readItem(text string) {
	item := strings.Trim(text, `+", `)
	if strings.HasPrefix(text, "]") {
		r.list = ""
	} else if r.list != "" && isNumber(item) && len(r.current[r.list]+item) < 64 {
		r.current[r.list] = strings.TrimPrefix(r.current[r.list]+","+item, ",")
	}
}

// readVersion finds the azurerm provider's version, in the output of init or version, or in a debug log.
func (r *run) readVersion(text string) {
	head := window(text)
	// The search stops at each of the phrase's first letter, and z is rare.
	if !strings.Contains(head, "zurerm") || !strings.Contains(head, "provider") && !strings.Contains(head, "hashicorp/") {
		return
	}
	for _, label := range []string{"provider-azurerm_v", "hashicorp/azurerm v", "hashicorp/azurerm/", "provider.azurerm v"} {
		if _, rest, found := strings.Cut(head, label); found {
			version := strings.TrimRight(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789."))], ".")
			if strings.Count(version, ".") == 2 {
				r.version = version
			}
		}
	}
}

// addPlanned gives an error the planned values of the resource that it is about.
func (r *run) addPlanned(text string, facts fact.Set) {
	if len(r.planned) == 0 {
		return
	}
	address := facts[fact.Address]
	if m := withAddress().FindStringSubmatch(text); m != nil {
		address = m[1]
	} else if _, name, found := strings.Cut(text, `in resource "azurerm_role_assignment" "`); found && !strings.Contains(text, "/") {
		name, _, _ = strings.Cut(name, `"`) // before 0.15 only a block in the root module names its address
		address = "azurerm_role_assignment." + name
	}
	for name, value := range r.planned[address] {
		facts.Add(name, value)
	}
}

var withAddress = lazy.Regexp(`(?m)^\s*with (\S.*),$`)

func isAssignment(text string) bool {
	head := window(strings.TrimLeft(text, " \t"))
	return strings.Contains(head, " = ") && assignment().MatchString(head)
}
