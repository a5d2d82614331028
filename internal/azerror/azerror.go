// Package azerror reads a log record into errors, each with its chain of codes and its facts.
package azerror

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/aksdoctor/aksdoctor/internal/cmdline"
	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/keyword"
	"github.com/aksdoctor/aksdoctor/internal/logscan"
	"github.com/aksdoctor/aksdoctor/internal/platform"
)

// An Error is one failure, in the same form whichever client printed it.
type Error struct {
	// Text is the message on one line, unescaped, without Terraform's source excerpt. It may hold secrets.
	Text string
	// Words is Text, made ready for looking up phrases.
	Words *keyword.Text
	// Nearby returns that excerpt and the ordinary output before the error.
	Nearby func() *keyword.Text
	// Codes is the chain of error codes, outermost first.
	Codes []string
	Facts fact.Set
	platform.Sighting
}

// Parse returns the errors in a record: one, or one for each entry and each different refusal in it.
func Parse(r logscan.Record) []*Error { return ParseFrom(r, Source{}) }

// A Source is the command that printed a log.
type Source struct {
	// Args are its words, and CI the CI system whose job ran it.
	Args []string
	CI   string
}

// ParseFrom is Parse for a record whose command may be known. A command line in the log is nearer to the error, and comes first.
func ParseFrom(r logscan.Record, from Source) []*Error {
	shared := fact.Set{}
	maps.Copy(shared, r.Facts)
	shared.Add(fact.CI, from.CI)
	message, excerpt := cutExcerpt(r.Text, shared)
	whole := flatten(message)

	output := r.Context
	command := lastCommand(output)
	if first, _, _ := strings.Cut(r.Text, "\n"); lastCommand(first) != nil { // an error without a label joins its command line
		output, command = r.Text, lastCommand(r.Text)
	}
	tool := ""
	if len(from.Args) > 0 {
		tool = toolOf(from.Args[0])
	}
	var typed []string
	if command == nil && tool != "" {
		command, typed = from.Args, append([]string{cmdline.Program(from.Args[0])}, from.Args[1:]...) // the program's folder is no clue
	}
	nearby := sync.OnceValue(func() *keyword.Text { return keyword.NewText(strings.Join(typed, " "), r.Context, excerpt) })

	var parts []part
	for _, entry := range splitEntries(whole) {
		parts = append(parts, splitRefusals(entry)...)
	}
	var errs []*Error
	for _, part := range parts {
		own := keyword.NewText(part.text, part.english, excerpt)
		e := &Error{Text: part.text, Words: own.Without(excerpt), Nearby: nearby, Facts: part.facts}
		for name, value := range shared {
			if name != fact.Namespace || e.Facts[fact.KubeVerb] == "" { // a refusal without one is at the cluster scope
				e.Facts.Add(name, value)
			}
		}
		e.Codes = findCodes(e.Text, cmp.Or(shared[fact.EventReason], shared[fact.ObjectStatus]))
		e.addResources(r.Context, command)
		e.addIdentities()
		e.addTool()
		e.addClientPlace(command, output) // while the tool is only what the wording says
		e.Facts.Add(fact.Tool, tool)
		e.addTerraformProgram(from.Args, command, output)
		e.addObjects(command, output)
		e.addAPIPort(r.Context)
		e.addPlatform(own, r.Context, command)
		errs = append(errs, e)
	}
	return errs
}

// Says reports whether the text holds the phrase, exactly as it is written.
func (e *Error) Says(phrase string) bool {
	return !e.Words.Lacks(phrase) && keyword.Contains(e.Text, phrase)
}

// UnsaidReason returns the reason of an event, squashed, unless the text holds it too.
func (e *Error) UnsaidReason() []byte {
	if reason := e.Facts[fact.EventReason]; !e.Says(reason) {
		return keyword.Squash(nil, reason)
	}
	return nil
}

// HasCode reports whether the error carries the whole code: AADSTS700213 is not in AADSTS7002138.
func (e *Error) HasCode(code string) bool {
	if slices.ContainsFunc(e.Codes, func(c string) bool { return strings.EqualFold(c, code) }) {
		return true
	}
	// A code of several words is unmistakable even where no known layout labels it.
	for rest := e.Text; isCompound(code); {
		at := strings.Index(rest, code)
		if at < 0 {
			break
		}
		end := at + len(code)
		if (at == 0 || !isAlphanumeric(rest[at-1])) && (end == len(rest) || !isAlphanumeric(rest[end])) {
			return true
		}
		rest = rest[end-1:]
	}
	return false
}
