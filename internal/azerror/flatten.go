package azerror

import (
	"strconv"
	"strings"
	"unicode"
)

var quoteEntities = map[string]byte{"&#39;": '\'', "&#x27;": '\'', "&apos;": '\'', "&quot;": '"', "&#34;": '"'}

// keptBytes are those that flatten never changes.
var keptBytes = bytesWhere(func(c byte) bool { return '!' <= c && c <= '~' && c != '\\' && c != '\'' && c != '&' })

// flatten puts a message on one line and undoes any number of layers of escaping.
func flatten(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	for i := 0; i < len(text); i++ {
		if n := keptLength(text[i:]); n > 0 { // most of any text
			out.WriteString(text[i : i+n])
			i += n - 1
			continue
		}
		c := text[i]
		switch {
		case c == '\\':
			c, i = unescape(text, i)
		case c == '\'' && strings.HasSuffix(out.String(), "'") && doubledQuote(text, i):
			continue
		case c == '&':
			for entity, char := range quoteEntities {
				if strings.HasPrefix(text[i:], entity) {
					c, i = char, i+len(entity)-1
					break
				}
			}
		case c == "│"[0] && strings.HasPrefix(text[i:], "│"):
			c, i = ' ', i+len("│")-1
		}
		if c > ' ' {
			out.WriteByte(c)
		} else if out.Len() > 0 && !strings.HasSuffix(out.String(), " ") {
			out.WriteByte(' ')
		}
	}
	return strings.TrimRight(out.String(), " ")
}

// keptLength measures the words, parted by single spaces, at the start of text.
func keptLength(text string) int {
	for i := range len(text) {
		if keptBytes[text[i]] == 0 && (text[i] != ' ' || i == 0 || text[i-1] == ' ') {
			return i
		}
	}
	return len(text)
}

// unescape reads the run of backslashes at i and what it escapes. It returns
// the character that they stand for and the index of their last byte.
func unescape(text string, i int) (byte, int) {
	start := i
	for i+1 < len(text) && text[i+1] == '\\' {
		i++
	}
	if i+1 == len(text) {
		return ' ', i
	}
	switch next := text[i+1]; next {
	case '"', '\'', '/', ' ':
		return next, i + 1
	case 'n', 'r', 't':
		if !inWindowsPath(text[:start]) {
			return ' ', i + 1
		}
	case 'u':
		code, err := strconv.ParseUint(text[i+2:min(len(text), i+6)], 16, 16)
		if err == nil && code < unicode.MaxASCII && i+6 <= len(text) {
			return byte(code), i + 5
		}
	}
	return '\\', i
}

func inWindowsPath(before string) bool {
	before = before[max(0, len(before)-200):]
	word := before[strings.LastIndexAny(before, " \"'\n")+1:]
	return len(word) >= 2 && word[1] == ':' && (len(word) == 2 || word[2] == '\\')
}

// doubledQuote tells YAML's and PowerShell's escaped quote at i from an empty quoted value.
func doubledQuote(text string, i int) bool {
	spaceBefore := i < 2 || text[i-2] <= ' '
	spaceAfter := i+1 == len(text) || text[i+1] <= ' '
	return !spaceBefore || !spaceAfter
}

func isAlphanumeric(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
}
