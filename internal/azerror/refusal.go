package azerror

import (
	"maps"
	"slices"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/armid"
	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/keyword"
)

// A refusal is a sentence that says who may not do what. One record can hold many.
type refusal struct {
	start, end int
	facts      fact.Set
}

// A part is the text and the facts of one refusal.
type part struct {
	text  string
	facts fact.Set
	// english is the phrase that rules know, for a text in another language.
	english string
}

// usualFacts is room for the facts of a refusal, so that the set seldom has to grow.
const usualFacts = 28

// sharedReach bounds the opening and the ending that every part of a record repeats.
const sharedReach = 2000

// splitRefusals gives each different refusal its own text: the record's opening,
// the refusal with the codes just before it, and the record's ending.
func splitRefusals(text string) []part {
	all := findRefusals(text, "to perform action", readARMRefusal)
	if len(all) == 0 {
		all = findRefusals(text, " cannot ", readKubernetesRefusal)
	}
	if len(all) == 0 {
		all = findRefusals(text, " does not exist in the directory", readMissingPrincipal)
	}
	if len(all) == 0 {
		if p, found := readTranslatedRefusal(text); found {
			return []part{p}
		}
		return []part{{text: text, facts: fact.Set{}, english: missingCommandInEnglish(text)}}
	}
	if len(all) == 1 {
		return []part{{text: text, facts: all[0].facts}}
	}
	opening := text[:min(sharedReach, lastCodeLabel(text[:all[0].start]))]
	ending := text[all[len(all)-1].end:]
	ending = ending[:min(sharedReach, len(ending))]
	var parts []part
	from, to := len(opening), 0
	for _, r := range all {
		if r.end > to {
			from, to = max(from, to), r.end
		}
		if !slices.ContainsFunc(parts, func(p part) bool { return repeats(r.facts, p.facts) }) {
			parts = append(parts, part{text: opening + text[from:to] + ending, facts: r.facts})
		}
	}
	if len(parts) == 1 {
		parts[0].text = text
	}
	return parts
}

// repeats reports whether a refusal adds nothing to an earlier one, as when the second copy is cut short.
func repeats(later, earlier fact.Set) bool {
	for name, value := range later {
		if earlier[name] != value {
			return false
		}
	}
	return true
}

// lastCodeLabel returns where the innermost code before a refusal begins, or the text's length.
func lastCodeLabel(text string) int {
	at := max(strings.LastIndex(text, `"code"`), strings.LastIndex(text, "Code="), strings.LastIndex(text, "with error:"))
	if at < 0 {
		return len(text)
	}
	return at
}

// findRefusals calls read at each marker, with the text since the last refusal and the text after the marker.
func findRefusals(text, marker string, read func(before, rest string) (facts []fact.Set, left string)) []refusal {
	var all []refusal
	for from, search := 0, 0; ; {
		at := keyword.Index(text[search:], marker)
		if at < 0 {
			return all
		}
		at += search
		sets, left := read(text[max(from, at-sharedReach):at], text[at+len(marker):])
		search = len(text) - len(left)
		for _, facts := range sets {
			all = append(all, refusal{start: at, end: search, facts: facts})
			from = search
		}
	}
}

// readARMRefusal reads "The client 'C' with object id 'O' … to perform action 'A' over scope 'S'"
// and its linked form, in which a second action and scope are the refused ones.
func readARMRefusal(before, rest string) ([]fact.Set, string) {
	who := readClient(before)
	actions, scopes, rest := readActionAndScope(rest)
	if strings.HasSuffix(before, "has permission ") {
		if lead, linked, found := strings.Cut(rest, "to perform action"); found && len(lead) < 100 {
			who.Add(fact.OuterAction, validAction(actions))
			who.Add(fact.OuterScope, armid.Unmask(scopes))
			actions, scopes, rest = readActionAndScope(linked)
		} else if lead, _, found := strings.Cut(rest, "is not authorized to access linked subscription"); !found || len(lead) > 100 {
			who.Add(fact.OuterAction, validAction(actions))
			who.Add(fact.OuterScope, armid.Unmask(scopes))
			return []fact.Set{who}, rest // cut short, or refused by a deny assignment
		}
	}
	if scopes == "" { // Application Gateway names the resource first
		if _, resource, found := strings.Cut(before, " resource /"); found {
			scopes, _ = token("/" + resource)
		}
	}
	if actions == "" && len(who) == 0 {
		return nil, rest
	}
	actionList, scopeList := strings.Split(actions, ","), strings.Split(scopes, ",")
	var sets []fact.Set
	for i := range max(len(actionList), len(scopeList)) {
		facts := make(fact.Set, usualFacts)
		maps.Copy(facts, who)
		facts.Add(fact.Action, validAction(actionList[min(i, len(actionList)-1)]))
		facts.Add(fact.Scope, validScope(scopeList[min(i, len(scopeList)-1)]))
		sets = append(sets, facts)
	}
	return sets, rest
}

func readActionAndScope(text string) (action, scope, rest string) {
	action, rest = token(strings.TrimPrefix(text, "(s)"))
	if lead, tail, found := strings.Cut(rest, "scope"); found && len(lead) < 20 {
		scope, rest = token(strings.TrimPrefix(tail, "(s)"))
	}
	return action, scope, rest
}

func readClient(before string) fact.Set {
	facts := fact.Set{}
	if at := strings.LastIndex(before, "object id"); at >= 0 {
		id, _ := token(before[at+len("object id"):])
		facts.Add(fact.PrincipalID, armid.GUID(id))
		before = before[:at]
	}
	if at := strings.LastIndex(before, "he client"); at >= 0 {
		client, _ := token(before[at+len("he client"):])
		facts.Add(fact.ClientID, armid.GUID(client))
		if strings.Contains(client, "@") {
			facts[fact.PrincipalType] = "User"
			facts.Add(fact.UserName, unmasked(client))
		}
	}
	return facts
}

var actionBytes = bytesWhere(func(c byte) bool { return isAlphanumeric(c) || strings.IndexByte("./_-", c) >= 0 })

func validAction(action string) string {
	if strings.Contains(action, "/") && actionBytes.span(action) == len(action) && isAlphanumeric(action[0]) && !armid.Masked(action) {
		return action
	}
	return ""
}

// validScope refuses quotes and backslashes, which no id has, so that a scope is safe inside JSON.
func validScope(scope string) string {
	if len(scope) > sharedReach || strings.Contains(scope, `"`) || strings.Contains(scope, `\`) {
		return ""
	}
	return armid.Unmask(scope)
}

func unmasked(value string) string {
	if armid.Masked(value) {
		return ""
	}
	return value
}

var kubernetesVerbs = []string{"get", "list", "watch", "create", "update", "patch", "delete", "deletecollection", "impersonate", "proxy", "use", "bind", "escalate", "post"}

// readKubernetesRefusal reads `User "U" cannot VERB resource "R" in API group "G" in the namespace "N"`,
// and the older `User "U" cannot VERB R.G at the cluster scope`.
func readKubernetesRefusal(before, rest string) ([]fact.Set, string) {
	at := strings.LastIndex(before, "User ")
	if at < 0 {
		return nil, rest
	}
	user, gap := quoted(before[at+len("User "):])
	if user == "" && (!strings.Contains(gap, " ") || armid.Masked(gap)) { // a mask in place of the quoted name
		gap = ""
	}
	if gap != "" {
		return nil, rest
	}
	verb, rest := token(rest)
	if !slices.Contains(kubernetesVerbs, verb) {
		return nil, rest
	}
	resource, rest := token(strings.TrimPrefix(strings.TrimPrefix(rest, " resource"), " path"))
	resource, group, _ := strings.Cut(resource, ".")
	if tail, found := strings.CutPrefix(rest, " in API group"); found {
		group, rest = quoted(tail)
	}
	facts := fact.Set{}
	if tail, found := strings.CutPrefix(rest, " in the namespace"); found {
		var namespace string
		namespace, rest = token(tail)
		facts.Add(fact.Namespace, unmasked(namespace))
	}
	facts.Add(fact.KubeUser, unmasked(user))
	facts.Add(fact.PrincipalID, armid.GUID(unwrapped(user[strings.LastIndexByte(user, '#')+1:])))
	facts.Add(fact.KubeVerb, verb)
	facts.Add(fact.KubeResource, resource)
	facts.Add(fact.KubeAPIGroup, group)
	if strings.Contains(user, "@") {
		facts[fact.PrincipalType] = "User"
	}
	return []fact.Set{facts}, rest
}

// readMissingPrincipal reads "Principal P does not exist in the directory T".
func readMissingPrincipal(before, rest string) ([]fact.Set, string) {
	facts := fact.Set{}
	if at := strings.LastIndex(before, "Principal "); at >= 0 {
		facts.Add(fact.PrincipalID, armid.GUID(strings.Trim(unwrapped(before[at+len("Principal "):]), `'"`)))
	}
	facts.Add(fact.TenantID, leadingGUID(rest))
	return []fact.Set{facts}, rest
}
