package logscan

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/lazy"
)

var (
	klogHeader = lazy.Regexp(`^[IWEF]\d{4} \d\d:\d\d:\d\d`)
	// listedResource is an entry of Terraform 0.11's error list.
	listedResource = lazy.Regexp(`^\* ((?:module|data|provider|[a-z0-9]+_\w+)\.[^\s:]+)(?: \(\w+\))?: `)
	azCode         = lazy.Regexp(`^\([A-Z][A-Za-z_]{5,}\) \S`)
	// scriptPosition is PowerShell's "At line:1 char:1", which Windows translates.
	scriptPosition = lazy.Regexp(`^(?:At|In|Au|En|Em|No) .*: ?\d+ \pL*: ?\d+$`)
	codeHeading    = lazy.Regexp(`^[A-Z][A-Za-z]+ - (?:[A-Z][a-z]*){2,}$`)
	levelField     = lazy.Regexp(`(?i)(?:^|[\s{,])"?(?:level|lvl|severity)"?[=:] ?"?([a-z]+)`)
)

// failureOpenings start an error, in any case.
var failureOpenings = []string{
	"error:", "error from server", "fatal:", "panic:", "unable to connect to the server", "the connection to the server",
	"traceback (most recent", "erro[", "fata[",
	"fehler:", "erreur :", "erreur:", "erro:", "errore:", "fout:", "błąd:", "ошибка:", "エラー:", "错误:", "错误：", "오류:", "make: ***",
}

// classify says what kind of record a line starts, and what that tells about the record.
func classify(l line) (kind, fact.Set) {
	text := strings.TrimLeft(l.text, " \t`")
	head := window(text)
	if text == "" || l.marked == debug {
		return l.marked, nil
	}
	if event, ok := parseEventRow(head); ok {
		return event.kind(), event.facts()
	}
	if event, ok := parseLoggedEvent(text); ok {
		return event.kind(), event.facts()
	}
	switch first, _, _ := strings.Cut(head, " "); {
	case len(first) <= len("ERROR:") && hasPrefixFold(first, "error") && isEmptyValue(head[len("error"):]):
		return l.marked, nil
	case first == "Error:", strings.Contains(head, " `Error: "):
		return diagnostic, nil
	case first == "Warning:":
		return warning, nil
	case first == "*":
		if m := listedResource().FindStringSubmatch(head); m != nil {
			return failure, listedResourceFacts(m[1])
		}
	case strings.HasPrefix(first, "(") && azCode().MatchString(head):
		return failure, fact.Set{fact.Tool: "az"}
	case strings.Contains(first, "-Az") && (strings.HasSuffix(first, ":") || strings.HasPrefix(head[len(first):], " : ")):
		return failure, fact.Set{fact.Tool: "powershell"} // a cmdlet's name
	case strings.HasPrefix(head, "ERROR CODE:"):
		return l.marked, nil
	case len(first) == 5 && isDigit(first[1]) && klogHeader().MatchString(head):
		return levelKind(first[:1]), nil
	case len(first) > 1 && levelKind(first) != continuation:
		return levelKind(first), nil
	case slices.ContainsFunc(failureOpenings, func(opening string) bool { return hasPrefixFold(head, opening) }):
		return failure, nil
	case strings.Contains(head, "level") || strings.Contains(head, "severity"):
		if m := levelField().FindStringSubmatch(head); m != nil && (text[0] == '{' || strings.Contains(first, "=")) {
			return max(prose, levelKind(strings.ToUpper(m[1]))), nil
		}
	}
	return l.marked, nil
}

// levelKind reads a log level. Bracketed ones are Terraform's debug log, single letters klog's.
func levelKind(level string) kind {
	switch level {
	case "[ERROR]", "[ERR]":
		return debugError
	case "[DEBUG]", "[TRACE]", "[INFO]", "[WARN]", "DEBUG:", "DEBUG", "TRACE", "I":
		return debug
	case "ERROR", "ERROR:", "FATAL", "E", "F":
		return failure
	case "INFO", "INFO:", "WARN", "WARNING", "WARNING:", "W":
		return prose
	}
	return continuation
}

func listedResourceFacts(address string) fact.Set {
	facts := fact.Set{fact.Tool: "terraform"}
	if _, name, isProvider := strings.Cut(address, "provider."); isProvider {
		facts[fact.Provider], _, _ = strings.Cut(name, ".")
	} else {
		facts[fact.Address] = address
	}
	return facts
}

func hasPrefixFold(text, prefix string) bool {
	// The first byte settles most calls, and every line gets a score of them.
	return len(text) >= len(prefix) && (text[0]|0x20 == prefix[0]|0x20 || text[0] >= utf8.RuneSelf) && strings.EqualFold(text[:len(prefix)], prefix)
}

// danglesIntoNext reports whether a line stops in mid-sentence, so that a wrap,
// and not a new message, put "Error:" at the start of the next one.
func danglesIntoNext(text string) bool {
	text = strings.TrimRight(text, " ")
	last := lastWord(text)
	switch strings.ToLower(last) {
	case "original", "with", "following", "rpc", "azure", "an", "the", "inner", "raw", "stderr:", "internal":
		return true
	}
	return strings.HasSuffix(last, "Raw") || strings.HasSuffix(text, "status 1:") || strings.HasSuffix(last, "Credential:")
}

// isCodeHeading reports whether the lines hold only the portal's "Status - ErrorCode", which heads its message.
func isCodeHeading(lines []string) bool {
	return (len(lines) == 1 || len(lines) == 2 && lines[1] == "") &&
		len(lines[0]) < 100 && strings.Contains(lines[0], " - ") && codeHeading().MatchString(lines[0])
}

// resumesAfterBlank reports whether a paragraph belongs to the message above it.
func resumesAfterBlank(text string) bool {
	if text[0] == ' ' || text[0] == '\t' || text[0] == '{' || text[0] == '[' || isRule(text) {
		return true
	}
	for _, opening := range []string{
		"code:", "message:", "status", "details", "inner error", "exception details", "content:", "headers:", "response", "error code",
		"original error", "it looks like", "to learn more", "trace id", "with ", "on ", "api response", "----", "* ",
	} {
		if hasPrefixFold(text, opening) {
			return true
		}
	}
	return false
}

// resumesAtValue reports whether a paragraph is the rest of a Go error that a paste broke before a quoted value:
// failed to resolve reference, then "host/image": the cause.
func resumesAtValue(before, text string) bool {
	before = strings.TrimRight(before, " ")
	if before == "" || !isLetter(before[len(before)-1]) || text[0] != '"' {
		return false
	}
	_, rest, _ := strings.Cut(text[1:], `"`)
	return strings.HasPrefix(rest, ":")
}

// isPowerShellTrace reports whether PowerShell inserted the line, often in the middle of an error.
// The category of a missing command stays, since its message is translated.
func isPowerShellTrace(text string) bool {
	text = strings.TrimLeft(text, " ")
	if note, isNote := strings.CutPrefix(text, "+ "); isNote {
		return strings.HasPrefix(note, "CategoryInfo") && !strings.Contains(note, ": ObjectNotFound") || hasAnyPrefix(note, []string{"FullyQualifiedErrorId", "~~"})
	}
	return len(text) > 3 && text[2] == ' ' && isDigit(text[len(text)-1]) && scriptPosition().MatchString(text)
}

// ciOf names the CI system that gives itself away in a line.
func ciOf(l line) string {
	head := window(l.raw)
	switch has := func(s string) bool { return strings.Contains(head, s) }; {
	case l.ci != "":
		return l.ci
	case strings.HasPrefix(head, "│") && !has("/home/"): // of the signs below, only a path can stand in a box
		return ""
	case has("##[section]"), has("##vso["), has("/home/vsts/"):
		return "azure-pipelines"
	case has("##[group]Run "), has("/home/runner/work/"), has("Run azure/"):
		return "github"
	case has("gitlab-runner"), has("section_start:"):
		return "gitlab"
	case has("[Pipeline] "):
		return "jenkins"
	}
	return ""
}
