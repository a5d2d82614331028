package keyword

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// A Text is squashed text that many phrases will be looked for in, and seldom found.
type Text struct {
	Squashed []byte
	// grams has a bit for the hash of every four bytes in the text, and may have more. At most one in eight is set.
	grams []uint64
}

// NewText squashes and joins the parts.
func NewText(parts ...string) *Text {
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	t := &Text{Squashed: make([]byte, 0, size)}
	for _, part := range parts {
		t.Squashed = Squash(t.Squashed, part)
	}
	grams := make([]uint64, max(32, 1<<bits.Len(uint(len(t.Squashed)/8))))
	for rest := t.Squashed; len(rest) >= MinLength; rest = rest[1:] {
		word, bit := place(grams, binary.LittleEndian.Uint32(rest))
		*word |= bit
	}
	t.grams = grams
	return t
}

// Without returns the text up to its last part. The two share their memory.
func (t *Text) Without(lastPart string) *Text {
	var room [256]byte
	return &Text{Squashed: t.Squashed[:len(t.Squashed)-len(Squash(room[:0], lastPart))], grams: t.grams}
}

// place returns where four bytes have their bit. The length of grams is a power of two.
func place(grams []uint64, four uint32) (word *uint64, bit uint64) {
	h := mix(uint64(four)) >> 38
	return &grams[int(h/64)&(len(grams)-1)], 1 << (h % 64)
}

func (t *Text) hasGram(four uint32) bool {
	word, bit := place(t.grams, four)
	return *word&bit != 0
}

// MayHave reports whether a squashed phrase may be in the text. It is seldom wrong, and never when it says no.
func (t *Text) MayHave(phrase []byte) bool {
	for len(phrase) >= MinLength && t.hasGram(binary.LittleEndian.Uint32(phrase)) {
		phrase = phrase[1:]
	}
	return len(phrase) < MinLength
}

// SquashAll prepares phrases for HasAny and Next.
func SquashAll(phrases ...string) [][]byte {
	squashed := make([][]byte, len(phrases))
	for i, phrase := range phrases {
		squashed[i] = Squash(nil, phrase)
	}
	return squashed
}

// HasAny reports whether the text holds one of the squashed phrases.
func (t *Text) HasAny(phrases [][]byte) bool { return t.Next(phrases, 0) >= 0 }

// Next returns the index of the first squashed phrase, from the given one on, that the text holds, or -1.
func (t *Text) Next(phrases [][]byte, from int) int {
	for i, phrase := range phrases[from:] {
		if t.MayHave(phrase) && index(t.Squashed, phrase, bytes.IndexByte) >= 0 {
			return from + i
		}
	}
	return -1
}

// Lacks reports that the text surely does not hold the phrase, far sooner than a search could.
func (t *Text) Lacks(phrase string) bool {
	// Most phrases are ruled out by their first bytes, so it squashes as it goes.
	var last uint32
	for i, n := 0, 0; i < len(phrase); i++ {
		if c := byte(folds[phrase[i]]); c != 0 {
			last, n = last>>8|uint32(c)<<24, n+1
			if n >= MinLength && !t.hasGram(last) {
				return true
			}
		}
	}
	return false
}
