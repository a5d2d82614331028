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

// A fold is a byte's lower case, with keptBit if Squash keeps it. It is zero if Squash does not.
type fold uint16

const keptBit = 1 << 8

var folds = func() *[256]fold {
	table := new([256]fold)
	for i := range table {
		switch c := fold(i); {
		case c <= ' ', c == '"', c == '\'', c == '`', c == '\\':
		case 'A' <= c && c <= 'Z':
			table[i] = keptBit | (c + 'a' - 'A')
		default:
			table[i] = keptBit | c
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
	add := func(f fold) { // without a branch to mispredict
		out[n] = byte(f)
		n += int(f / keptBit)
	}
	// Every byte of a log comes through here. The loads go first, or each might wait for the store before it.
	for ; len(text) > 4; text = text[4:] {
		a, b, c, d := table[text[0]], table[text[1]], table[text[2]], table[text[3]]
		add(a)
		add(b)
		add(c)
		add(d)
	}
	for i := range len(text) {
		add(table[text[i]])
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

const hashBits = 16

// hash is of the first four bytes, and hashFour of a word's low ones.
func hash(b []byte) uint32 { return hashFour(uint64(binary.LittleEndian.Uint32(b))) }

func hashFour(word uint64) uint32 { return uint32(word) * 2654435761 >> (32 - hashBits) }

// mix hashes a word. The high bits of the result are the good ones.
func mix(word uint64) uint64 { return word * 0x9e3779b97f4a7c15 }
