package logscan

import (
	"strings"
	"unicode/utf8"

	"github.com/aksdoctor/aksdoctor/internal/lazy"
)

// A line is one line of the log, with what its prefixes said.
type line struct {
	number int
	// raw is the line as a terminal showed it, and text is what follows its prefixes.
	raw, text string
	// prefixed is set when a program, not a wrap, began this line.
	prefixed bool
	boxed    bool
	// marked is the kind that a prefix such as ##[error] gives the line.
	marked kind
	// inJob is set by a CI runner's logging command, which does not always tell which runner.
	inJob bool
	// quiet is set when a prefix such as [INFO] says that the line is ordinary output.
	quiet bool
	// relayed is set on a provisioner's output. If its script fails, Terraform repeats it in an error.
	relayed bool
	ci      string
	// terragrunt is set when Terragrunt relayed the line.
	terragrunt bool
	// inContainer is set when the line has the time stamp of a container runtime.
	inContainer bool
	// pod is the one that the prefix says printed the line.
	pod Object
}

// prefixWindow bounds the part of a line in which prefixes are looked for.
const prefixWindow = 200

func window(text string) string { return text[:min(len(text), prefixWindow)] }

func parseLine(number int, raw string) line {
	if text, inBox := strings.CutPrefix(raw, "│ "); inBox { // as most lines of Terraform's errors are
		return line{number: number, raw: raw, text: strings.TrimRight(text, " \t"), boxed: true, prefixed: true}
	}
	for strings.HasPrefix(raw, "> ") || raw == ">" || strings.HasPrefix(raw, ">>") { // Markdown quoting
		raw = strings.TrimPrefix(raw[1:], " ")
	}
	l := line{number: number, raw: raw, text: raw}
	for range 6 {
		if strings.HasPrefix(l.text, "│") || !l.stripPrefix() {
			break
		}
		l.prefixed = true
	}
	l.stripGutter()
	l.text = strings.TrimRight(l.text, " \t")
	return l
}

var (
	timestamp = lazy.Regexp(`^\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d|\d\d:\d\d:\d\d)(?:[.,]\d+)?(?:Z|[-+]\d\d:?\d\d| UTC)?\]?:?(?: \d\d[OE](?:[ +]|$)| |$)`)
	// ghColumns are the job and step that `gh run view --log` puts first.
	ghColumns  = lazy.Regexp(`^[^\t]+\t[^\t]*\t\d{4}-\d\d-\d\dT`)
	terratest  = lazy.Regexp(`^\s*Test\S+ \d{4}-\S+ \w+\.go:\d+: ?`)
	terragrunt = lazy.Regexp(`^(?:STDOUT|STDERR|ERROR|INFO|WARN) +(?:\[[^\]]*\] )?(?:terraform|tofu)(?:\.exe)?: ?`)
)

// stripPrefix removes one prefix, and reports whether there was one.
func (l *line) stripPrefix() bool {
	head := window(l.text)
	switch {
	case startsWithTime(head):
		l.inContainer = l.inContainer || hasRuntimeStamp(head)
		return l.cut(timestamp().FindStringIndex(head))
	case strings.HasPrefix(head, "##[") || strings.HasPrefix(head, "[error]") || strings.HasPrefix(head, "::error"):
		return l.stripCommand()
	case strings.HasPrefix(head, "Error: ") && startsWithTime(strings.TrimLeft(head[6:], " ")):
		l.text = strings.TrimLeft(l.text[6:], " ") // GitHub's rendering of ##[error]
		return true
	case strings.Count(head, "\t") >= 2 && ghColumns().MatchString(head):
		l.text, l.ci = strings.SplitN(l.text, "\t", 3)[2], "github"
		return true
	case strings.Contains(head, ".go:") && strings.Contains(head, "Test") && l.cut(terratest().FindStringIndex(head)):
		return true
	case (strings.Contains(head, " terraform") || strings.Contains(head, " tofu")) && l.cut(terragrunt().FindStringIndex(head)):
		l.terragrunt = true
		return true
	}
	return l.stripLabel(head)
}

// hasRuntimeStamp reports whether a time has the nine decimals of `kubectl logs --timestamps`. CI systems print fewer.
func hasRuntimeStamp(head string) bool {
	stamp, _, _ := strings.Cut(head, " ")
	return len(stamp) == len("2006-01-02T15:04:05.000000000Z") && stamp[10] == 'T' && stamp[19] == '.' && strings.HasSuffix(stamp, "Z")
}

// cut removes the text up to the end of a match, and reports whether there was one.
func (l *line) cut(match []int) bool {
	if match != nil {
		l.text = l.text[match[1]:]
	}
	return match != nil
}

func startsWithTime(text string) bool {
	text = strings.TrimPrefix(text, "[")
	return len(text) >= 8 && isDigit(text[0]) && isDigit(text[1]) && (text[2] == ':' || text[4] == '-' || text[4] == '/')
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// stripCommand removes a CI runner's logging command, such as ##[error].
func (l *line) stripCommand() bool {
	end := "]"
	l.inJob = l.inJob || l.text[0] != '['
	if l.text[0] == ':' {
		end, l.ci = "::", "github"
	}
	command, rest, found := strings.Cut(l.text[1:], end)
	if !found {
		return false
	}
	switch {
	case strings.Contains(command, "error"):
		l.marked = failure
	case strings.HasSuffix(command, "debug"):
		l.marked = debug
	default:
		l.marked = prose
	}
	if l.text = rest; end == "::" {
		l.text = strings.ReplaceAll(rest, "%0A", " ")
	}
	return true
}

// stripGutter removes the left edge of Terraform's box, and any unknown prefix before it.
func (l *line) stripGutter() {
	trimmed := strings.TrimLeft(l.text, " \t")
	if at := strings.Index(window(trimmed), "│"); at > 0 && !strings.Contains(strings.ToLower(trimmed[:at]), "error: ") {
		trimmed = trimmed[at:]
	}
	edge, size := utf8.DecodeRuneInString(trimmed)
	rest := trimmed[size:]
	// Consoles without the box characters show one of the others.
	if edge == '│' || strings.ContainsRune("|¦?\uFFFD", edge) && size > 0 && (rest == "" || rest[0] == ' ') {
		l.text, l.boxed, l.prefixed = strings.TrimPrefix(rest, " "), true, true
	}
}
