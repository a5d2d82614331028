// Package keyword finds any of many phrases in a text, ignoring case, spaces and quotes.
//
// It hashes each phrase's first bytes. An Aho-Corasick automaton scans no faster,
// and takes longer to build than a pasted error takes to diagnose.
package keyword

import (
	"encoding/binary"
	"slices"
)

// MinLength is the length of the shortest phrase that a Set can hold, after Squash.
const MinLength = 4

// folds has each byte's lower case, and whether Squash keeps it. Both are zero if it does not.
var folds = func() *struct{ lower, kept [256]byte } {
	table := new(struct{ lower, kept [256]byte })
	for i := range table.lower {
		switch c := byte(i); {
		case c <= ' ', c == '"', c == '\'', c == '`', c == '\\':
		case 'A' <= c && c <= 'Z':
			table.lower[i], table.kept[i] = c+'a'-'A', 1
		default:
			table.lower[i], table.kept[i] = c, 1
		}
	}
	return table
}()

// Squash appends text to dst in lower case, without spaces, quotes and backslashes:
// all that wrapping, escaping and retyping change.
func Squash[T string | []byte](dst []byte, text T) []byte {
	dst = slices.Grow(dst, len(text))
	out, n := dst[len(dst):len(dst)+len(text)], 0
	table := folds
	add := func(c byte) { // without a branch to mispredict
		out[n] = table.lower[c]
		n += int(table.kept[c])
	}
	for ; len(text) > 4; text = text[4:] { // every byte of a log comes through here
		add(text[0])
		add(text[1])
		add(text[2])
		add(text[3])
	}
	for i := range len(text) {
		add(text[i])
	}
	return dst[:len(dst)+n]
}

// Lower returns the text with its ASCII letters in lower case. It keeps every offset, which strings.ToLower does not promise.
func Lower(text string) []byte {
	b := []byte(text)
	for i, c := range b {
		if 'A' <= c && c <= 'Z' {
			b[i] = c + 'a' - 'A'
		}
	}
	return b
}

const hashBits = 14

// hash is of the first four bytes, and hashFour of a word's low ones.
func hash(b []byte) uint32 { return hashFour(uint64(binary.LittleEndian.Uint32(b))) }

func hashFour(word uint64) uint32 { return uint32(word) * 2654435761 >> (32 - hashBits) }
