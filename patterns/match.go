package patterns

import (
	"bytes"
	"slices"

	"github.com/aksdoctor/aksdoctor/internal/azerror"
	"github.com/aksdoctor/aksdoctor/internal/derive"
	"github.com/aksdoctor/aksdoctor/internal/rule"
)

// A Match is a rule, and the error with the facts that the rule sees.
type Match struct {
	Rule    *rule.Rule
	Subject rule.Subject
}

// Match returns the rules that know the error and that no other outranks.
// Several are left when one message holds unrelated failures.
func (c *Catalog) Match(e *azerror.Error) ([]Match, error) {
	return c.MatchIf(e, func(Match) bool { return true })
}

// MatchIf is Match among the rules that keep accepts.
func (c *Catalog) MatchIf(e *azerror.Error, keep func(Match) bool) ([]Match, error) {
	var matches []Match
	var subject rule.Subject
	for _, candidate := range c.candidates(e) {
		r, err := c.entries[candidate].load(false)
		if err != nil {
			return nil, err
		}
		if subject.Error == nil {
			subject = rule.Subject{Error: e, Known: derive.Facts(e)}
		}
		if r.Matches(subject) {
			// A rule whose every cause the log rules out has nothing to say.
			if own := r.Capture(subject); r.Offers(own) && keep(Match{r, own}) {
				matches = append(matches, Match{r, own})
			}
		}
	}
	winners := slices.DeleteFunc(slices.Clone(matches), func(m Match) bool {
		return slices.ContainsFunc(matches, func(other Match) bool { return outranks(other.Rule, m.Rule) })
	})
	if len(winners) == 0 { // rules that beat each other in a circle
		return matches, nil
	}
	return winners, nil
}

// outranks adds that a team knows its own errors best, and that a cause beats its consequence.
func outranks(a, b *rule.Rule) bool {
	if aOwn, bOwn := a.Family == rule.TeamFamily, b.Family == rule.TeamFamily; aOwn != bOwn && a.Level() == b.Level() {
		return aOwn
	}
	return a != b && (a.Outranks(b) && !b.Explains(a) || a.Explains(b))
}

// candidates returns, in order, the indexes of the entries that have a keyword of their first group in the error, and may have one of each other.
func (c *Catalog) candidates(e *azerror.Error) []int32 {
	found := make([]int32, 0, 32)
	reason := e.UnsaidReason()
	for _, text := range [][]byte{e.Words.Squashed, reason} {
		for word := range c.words.Find(text) {
			found = append(found, c.owners[word])
		}
	}
	slices.Sort(found)
	mayHold := func(word string) bool {
		return e.Words.MayHave([]byte(word)) || len(reason) > 0 && bytes.Contains(reason, []byte(word))
	}
	lacks := func(group []string) bool { return !slices.ContainsFunc(group, mayHold) }
	return slices.DeleteFunc(slices.Compact(found), func(i int32) bool { return slices.ContainsFunc(c.entries[i].groups[1:], lacks) })
}
