package rule

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/armid"
	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/fill"
)

// maxCapture bounds a value that a rule's pattern takes from the log.
const maxCapture = 1000

// Matches reports whether the error shows the rule's symptom.
func (r *Rule) Matches(s Subject) bool {
	return r.Match.all(s) == yes && r.Unless.any(s) != yes
}

// Capture returns the subject with the rule's own facts added.
func (r *Rule) Capture(s Subject) Subject {
	changes := r.Actor != ""
	for name, own := range r.Facts {
		changes = changes || own.Pattern != nil || r.Shadows(name)
	}
	if !changes {
		return s
	}
	s.Known = maps.Clone(s.Known)
	s.Known.Add(fact.Actor, r.Actor)
	for name, own := range r.Facts {
		if r.Shadows(name) {
			delete(s.Known, name)
		}
		if own.Pattern == nil {
			continue
		}
		value := own.Pattern.capture(s)
		switch {
		case value == "" || len(value) > maxCapture:
		case strings.HasPrefix(value, "/subscriptions/"):
			if id := armid.Unmask(value); id != "" && !strings.ContainsAny(id, `"\`) {
				s.Known[name] = id
			}
		case strings.HasSuffix(name, "_id") && armid.GUID(value) != "":
			s.Known[name] = armid.GUID(value)
		case !armid.Masked(value):
			s.Known[name] = value
		}
	}
	return s
}

// Level is the rule's rank as a number: the lower wins.
func (r *Rule) Level() int { return max(0, slices.Index(ranks, r.Rank)) }

// Outranks reports whether r takes an error that other matches too.
func (r *Rule) Outranks(other *Rule) bool {
	return other.isIn(r.Beats) || r.Level() < other.Level() && !r.isIn(other.Beats)
}

// Explains reports whether other's error only follows from r's, when a log has both.
func (r *Rule) Explains(other *Rule) bool { return r != other && r.isIn(other.ExplainedBy) }

// isIn reports whether the list names the rule, or its family as FAMILY/*.
func (r *Rule) isIn(names []string) bool {
	return slices.Contains(names, r.ID) || slices.ContainsFunc(names, func(name string) bool {
		return path.Base(name) == "*" && path.Dir(name) == r.Family
	})
}

// A Status says how a cause stands with the facts. The likelier is the lower.
type Status int

// The statuses of a cause.
const (
	Confirmed Status = iota
	Likely
	Open
	// Doubtful is ruled out, but only by an assumption.
	Doubtful
	RuledOut
)

// A Standing is a cause and its status.
type Standing struct {
	*Cause
	Status Status
}

// Assess orders the causes, likeliest first. They are alternatives, so the first that is confirmed rules out the rest.
// An assumed fact can make a cause likely, but neither confirms one nor rules one out.
func (r *Rule) Assess(s Subject) []Standing {
	var all []Standing
	confirmed, sure := false, s.WithoutAssumptions()
	for _, c := range r.Causes {
		status, proof := Open, c.ConfirmedBy.any(s) == yes
		switch {
		case c.RuledOutBy.any(sure) == yes:
			status = RuledOut
		case s.Sure != nil && c.RuledOutBy.any(s) == yes:
			status = Doubtful
		case !confirmed && proof && c.ConfirmedBy.any(sure) == yes:
			status, confirmed = Confirmed, true
		case proof, c.LikelyIf.any(s) == yes:
			status = Likely
		}
		if !c.OnlyIfConfirmed || status == Confirmed || status == Likely && proof {
			all = append(all, Standing{c, status})
		}
	}
	if confirmed {
		all = slices.DeleteFunc(all, func(st Standing) bool { return st.OnlyIfConfirmed && st.Status != Confirmed })
	}
	for i := range all {
		if confirmed && all[i].Status != Confirmed {
			all[i].Status = RuledOut
		}
	}
	slices.SortStableFunc(all, func(a, b Standing) int { return int(a.Status - b.Status) })
	return all
}

// Offered returns the standings whose fixes a finding shows.
func Offered(all []Standing) []Standing {
	n := 0
	for n < len(all) && all[n].Status != RuledOut {
		n++
	}
	return all[:n]
}

// Offers reports whether any fix is left to show. One cause that is not ruled out settles that, without weighing all.
func (r *Rule) Offers(s Subject) bool {
	isOpen := func(c *Cause) bool { return !c.OnlyIfConfirmed && c.RuledOutBy.any(s.WithoutAssumptions()) != yes }
	return slices.ContainsFunc(r.Causes, isOpen) || len(Offered(r.Assess(s))) > 0
}

// MergeKey is the same for two errors exactly when they need the same fixes.
func (r *Rule) MergeKey(s Subject) string {
	key := make([]byte, 0, 1024)
	write := func(value string) { key = append(append(key, value...), '\n') }
	write(r.ID)
	write(s.Known[fact.PrincipalID])
	var add func(names []string, depth int)
	add = func(names []string, depth int) {
		for _, name := range names {
			if name == r.Collect {
				continue
			}
			value := s.Known[name]
			if write(value); value == "" && depth < 4 { // then its look-up enters the fix
				add(fill.Names(r.describe(name).Lookup), depth+1)
			}
		}
	}
	for _, offered := range Offered(r.Assess(s)) {
		write(offered.ID)
		add(fill.Names(offered.Fix.Title), 0)
		for i, step := range offered.Fix.Steps {
			if step.applies(s) {
				key = append(key, byte(i))
				add(step.facts(), 0)
			}
		}
	}
	return string(key)
}
