package azerror

import (
	"slices"
	"strings"
)

// maxCodes bounds the chain of one error.
const maxCodes = 16

// statusWords are the one-word codes that are believed outside a field named "code".
var statusWords = []string{"Forbidden", "Unauthorized", "Conflict", "Throttled", "Invalid", "Canceled"}

// findCodes returns the error codes in flattened text, in order and each once, after an event's reason or a row's status.
func findCodes(text, reason string) []string {
	var codes []string
	if reason != "" {
		codes = append(codes, reason)
	}
	for end := 0; end < len(text) && len(codes) < maxCodes; {
		start := end + noCapitals.span(text[end:])
		if end = start + 1; start == len(text) || start > 0 && isAlphanumeric(text[start-1]) {
			continue
		}
		end += wordBytes.span(text[end:])
		if word := text[start:end]; isCode(text[:start], word, text[end:]) && !slices.Contains(codes, word) {
			codes = append(codes, word)
		}
	}
	return codes
}

var (
	quoteBytes    = bytesIn(` "'`)
	labelEndBytes = bytesIn(`:=> "'`)
	noCapitals    = bytesWhere(func(c byte) bool { return c < 'A' || c > 'Z' })
	wordBytes     = bytesWhere(func(c byte) bool { return isAlphanumeric(c) || c == '_' })
)

// isCode judges a capitalized word by what stands around it, in the layouts of Azure's SDKs and tools.
func isCode(before, word, rest string) bool {
	if len(word) < 5 || len(word) > 100 {
		return false
	}
	if strings.HasPrefix(word, "AADSTS") && len(word) > 6 || strings.HasPrefix(word, "ErrCode_") {
		return true
	}
	if inSentence(before, rest) {
		return false
	}
	lead := quoteBytes.trimEnd(before)
	label := labelEndBytes.trimEnd(lead)
	labelled := func(name string) bool {
		return len(label) < len(lead) && len(label) >= len(name) && strings.EqualFold(label[len(label)-len(name):], name)
	}
	if labelled("code") {
		// Not gRPC's "code = Unknown", nor the next field after an empty code.
		return !strings.HasSuffix(before, "code = ") && !strings.HasSuffix(lead, "Code: \"\"") && word != "Message"
	}
	if !isCompound(word) && !slices.Contains(statusWords, word) || strings.HasSuffix(word, "Credential") {
		return false
	}
	endsField := rest == "" || rest[0] == ':'
	switch {
	case strings.HasSuffix(before, "("):
		return strings.HasPrefix(rest, ")")
	case strings.HasSuffix(before, " - ") && strings.Count(before, " ") == 2: // the portal's heading
		return strings.HasPrefix(rest, " Error:")
	case labelled("status"):
		return strings.HasPrefix(rest, `"`)
	case labelled("error") && !strings.HasSuffix(label, "RawError"), before == "", labelled("details"), endsLikeCode(word), strings.HasSuffix(before, ") with "):
		return endsField
	}
	return false
}

// inSentence spares most words a closer look: no label, quote or bracket opens them, and no colon follows.
func inSentence(before, rest string) bool {
	before = strings.TrimSuffix(before, " ")
	if before == "" || rest == "" || rest[0] == ':' {
		return false
	}
	last := before[len(before)-1]
	return isAlphanumeric(last) || last == '/' || last == '.'
}

func endsLikeCode(word string) bool {
	return slices.ContainsFunc([]string{"Failed", "NotFound", "Exceeded", "NotAllowed", "NotSupported", "Exists"}, func(ending string) bool {
		return strings.HasSuffix(word, ending)
	})
}

// isCompound reports whether a word joins several, as AuthorizationFailed does.
func isCompound(word string) bool {
	var hasJoint, hasSmall bool
	for i, c := range []byte(word) {
		capital := 'A' <= c && c <= 'Z'
		hasJoint = hasJoint || i > 0 && (capital || c == '_')
		hasSmall = hasSmall || c == '_' || isAlphanumeric(c) && !capital
		if hasJoint && hasSmall {
			return true
		}
	}
	return false
}
