package azerror

import "strings"

// A byteSet is for the loops that see every byte of an error. It has 1 for a member.
type byteSet [256]uint8

func bytesWhere(isMember func(byte) bool) *byteSet {
	set := new(byteSet)
	for c := range set {
		if isMember(byte(c)) {
			set[c] = 1
		}
	}
	return set
}

func bytesIn(members string) *byteSet {
	return bytesWhere(func(c byte) bool { return strings.IndexByte(members, c) >= 0 })
}

func (s *byteSet) trimEnd(text string) string {
	for text != "" && s[text[len(text)-1]] != 0 {
		text = text[:len(text)-1]
	}
	return text
}

// span measures the run of members at the start of text.
func (s *byteSet) span(text string) int {
	rest := text
	for len(rest) > 4 && s[rest[0]]&s[rest[1]]&s[rest[2]]&s[rest[3]] != 0 {
		rest = rest[4:]
	}
	i := 0
	for i < len(rest) && s[rest[i]] != 0 {
		i++
	}
	return len(text) - len(rest) + i
}
