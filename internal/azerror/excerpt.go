package azerror

import (
	"strings"
	"unicode"

	"github.com/aksdoctor/aksdoctor/internal/armid"
	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/keyword"
	"github.com/aksdoctor/aksdoctor/internal/lazy"
)

const (
	// addressPattern admits only what is safe to write back as HCL: no template in a key.
	addressPattern = `(?:\.?[\pL_][\pL\d_-]*(?:\[(?:\d+|"(?:[^"\\$%\n]|\\["\\]|[$%][^{"\\$%]|\$\$\{|%%\{)*")\])?)+`
	// excerptReach is how far "with ADDRESS," and the block's name can stand from " line N".
	excerptReach = 700
)

var addressOnly = lazy.Regexp(`^` + addressPattern + `$`)

// cutExcerpt parts Terraform's "with ADDRESS, on FILE line N" and the quoted source from
// the message, because names in there are not errors, and adds the facts that they hold.
func cutExcerpt(text string, facts fact.Set) (message, excerpt string) {
	text = strings.ReplaceAll(text, "│", "\n") // a box pasted onto one line
	start, end := len(text), len(text)
	if on, at := findPosition(text); on >= 0 {
		file := strings.TrimSpace(text[on+len("on ") : at])
		facts.Add(fact.SourceFile, strings.ReplaceAll(file, "\n", " ")) // a path can hold spaces, and so be wrapped
		reach := min(len(text), at+excerptReach)
		start, end = on, reach-len(cutPosition(text[at+len(" line "):reach], facts))
		end += readSource(text[end:], facts)
	}
	if with, address := findWith(text[:start], start < len(text)); with >= 0 {
		start = with
		facts.Add(fact.Address, address)
	}
	if start < len(text) {
		facts[fact.Tool] = "terraform"
	}
	describeBlock(facts)
	if message = text[:start]; end < len(text) {
		message += " " + text[end:]
	}
	return message, text[start:end]
}

// cutPosition reads `N, in TYPE "LABEL" "LABEL":` and returns what follows. A wrap may have changed or removed any space.
func cutPosition(text string, facts fact.Set) (rest string) {
	const maxDigits, maxLabels = 7, 2
	rest = strings.TrimLeft(text, "0123456789")
	facts.Add(fact.SourceLine, text[:min(maxDigits, len(text)-len(rest))])
	if after, hasComma := strings.CutPrefix(rest, ","); hasComma && strings.HasPrefix(pastGap(after), "in") {
		after = pastGap(pastGap(after)[len("in"):])
		rest = strings.TrimLeftFunc(after, func(r rune) bool { return r == '_' || unicode.IsLetter(r) })
		block := after[:len(after)-len(rest)]
		for range maxLabels {
			if label, after := quoted(pastGap(rest)); label != "" && pastGap(rest)[0] == '"' && !strings.Contains(label, "\n") {
				block, rest = block+` "`+unwrapped(label)+`"`, after
			}
		}
		facts.Add(fact.SourceBlock, block)
	}
	if after, hasColon := strings.CutPrefix(pastGap(rest), ":"); hasColon {
		return after
	}
	return rest
}

func pastGap(text string) string { return strings.TrimLeftFunc(text, unicode.IsSpace) }

// findPosition returns the offsets of "on" and of " line" in "on FILE line N", or -1.
func findPosition(text string) (on, at int) {
	for from := 0; ; from = at + 1 {
		next := keyword.Index(text[from:], " line ")
		if next < 0 {
			return -1, -1
		}
		at = from + next
		reach := max(0, at-excerptReach)
		file := text[reach:at]
		if !strings.HasSuffix(file, ".tf") && !strings.HasSuffix(file, ".tf.json") && !strings.HasSuffix(file, ".tofu") {
			continue
		}
		on = lastWord(file, "on")
		if number := text[at+len(" line "):]; on >= 0 && number != "" && '0' <= number[0] && number[0] <= '9' {
			return reach + on, at
		}
	}
}

// findWith finds "with ADDRESS,": at the end of text if a position follows, else on a line of its own.
func findWith(text string, positioned bool) (at int, address string) {
	text = strings.TrimRight(text, " \n")
	if !strings.HasSuffix(text, ",") {
		return -1, ""
	}
	if at = lastWord(text, "with"); at < 0 || !positioned && !strings.HasSuffix(strings.TrimRight(text[:at], " "), "\n") {
		return -1, ""
	}
	address = strings.TrimSpace(strings.TrimSuffix(text[at+len("with"):], ","))
	address = strings.ReplaceAll(address, "\n", " ") // a key can hold spaces, and so be wrapped
	if !strings.Contains(address, ".") || strings.Contains(address, " ") && !strings.Contains(address, `["`) {
		return -1, ""
	}
	return at, address
}

// lastWord returns the offset of the word where it last stands between spaces or line breaks, or -1.
func lastWord(text, word string) int {
	isGap := func(i int) bool { return i < len(text) && (text[i] == ' ' || text[i] == '\n') }
	for at := strings.LastIndex(text, word); at > 0; at = strings.LastIndex(text[:at], word) {
		if isGap(at-1) && isGap(at+len(word)) {
			return at
		}
	}
	return -1
}

// readSource returns the length of the numbered source lines at the start of text.
func readSource(text string, facts fact.Set) int {
	length := 0
	for l := range strings.Lines(text) {
		number, code, _ := strings.Cut(strings.TrimSpace(l), ":")
		if strings.Trim(number, "0123456789") != "" || length == 0 && number != "" {
			break
		}
		if number == facts[fact.SourceLine] {
			facts.Add(fact.SourceText, strings.Join(strings.Fields(code), " "))
		}
		length += len(l)
	}
	return length
}

// describeBlock works out the address, the resource type and the provider.
func describeBlock(facts fact.Set) {
	block := strings.Fields(strings.ReplaceAll(facts[fact.SourceBlock], `"`, ""))
	address := facts[fact.Address]
	delete(facts, fact.Address)
	if _, source, isProvider := strings.Cut(address, `provider["`); isProvider {
		source, _, _ = strings.Cut(source, `"`)
		facts.Add(fact.Provider, source[strings.LastIndexByte(source, '/')+1:])
		return
	}
	if len(block) == 2 && block[0] == "provider" {
		facts.Add(fact.Provider, block[1])
	}
	if address == "" && len(block) == 3 && (block[0] == "resource" || block[0] == "data") {
		address = strings.TrimPrefix(strings.Join(block, "."), "resource.")
		if strings.ContainsAny(facts[fact.SourceFile], `/\`) {
			facts[fact.AddressIsPartial] = fact.True
		}
	}
	if address == "" {
		return
	}
	if isPlainAddress(address) || len(address) < excerptReach && addressOnly().MatchString(address) && !armid.Masked(address) {
		facts[fact.Address] = address
	}
	resourceType := typeInAddress(address)
	facts.Add(fact.ResourceType, resourceType)
	provider, _, _ := strings.Cut(resourceType, "_")
	facts.Add(fact.Provider, provider)
}

var nameBytes = bytesWhere(func(c byte) bool { return isAlphanumeric(c) || c == '_' || c == '-' })

// isPlainAddress spares most runs the regular expression.
func isPlainAddress(address string) bool {
	for name := range strings.SplitSeq(address, ".") {
		if name == "" || name[0] <= '9' || nameBytes.span(name) < len(name) {
			return false
		}
	}
	return true
}

func typeInAddress(address string) string {
	var names []string
	for rest := address; rest != ""; {
		var outside string
		outside, rest, _ = strings.Cut(rest, `["`)
		names = append(names, strings.Split(strings.Trim(outside, "."), ".")...)
		_, rest, _ = strings.Cut(rest, `"]`)
	}
	if len(names) < 2 || names[len(names)-2] == "module" {
		return ""
	}
	return names[len(names)-2]
}
