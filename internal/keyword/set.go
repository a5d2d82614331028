package keyword

import (
	"bytes"
	"encoding/binary"
	"iter"
	"math/bits"
)

const (
	// stride is how many places the search rules out in one step.
	stride = 4
	// longLength makes a phrase long: wherever in a step it starts, it covers the eight bytes from the step's last place.
	longLength = stride - 1 + 8
)

// A Set holds phrases. It is safe for concurrent use.
//
// Four bytes tell too little when there are thousands of phrases, since most words of English begin one.
// So only the few short phrases are known by their first four bytes, and the long ones by eight.
type Set struct {
	// text holds the phrases, squashed.
	text []byte
	// entries has phrase i at i+1, so that a link to zero is no link.
	entries []entry
	// short is not zero at the hash of a short phrase's start.
	short [1 << hashBits]uint8
	// long has a bit for the eight bytes at each of a long phrase's first places.
	long *eights
	// first links to an entry, by the hash of its phrase's start.
	first []uint32
}

// An entry is one phrase. It has the last byte at hand, which rules out most phrases of a chain.
type entry struct {
	start, length uint32
	last          byte
	// next chains the different phrases whose starts have the same hash, and twin those that are the same.
	next, twin uint32
}

// NewSet squashes and indexes the phrases. One shorter than MinLength is never found.
func NewSet(phrases ...string) *Set {
	size := 0
	for _, phrase := range phrases {
		size += len(phrase)
	}
	slots := max(128, 8<<bits.Len(uint(len(phrases)))) // a power of two, so that a mask makes an index of a hash
	s := &Set{text: make([]byte, 0, size), entries: make([]entry, len(phrases)+1), long: new(eights), first: make([]uint32, slots)}
	for i, phrase := range phrases {
		start := len(s.text)
		s.text = Squash(s.text, phrase)
		squashed := s.text[start:]
		var key uint32
		switch {
		case len(squashed) >= longLength:
			key = longKey(squashed)
			for at := range stride {
				s.long.add(binary.LittleEndian.Uint64(squashed[at:]))
			}
		case len(squashed) >= MinLength:
			key = hash(squashed)
			s.short[key] = 1
		default:
			continue
		}
		s.entries[i+1] = entry{start: uint32(start), length: uint32(len(squashed)), last: squashed[len(squashed)-1]}
		s.link(uint32(i+1), s.chain(key))
	}
	return s
}

func (s *Set) phrase(e *entry) []byte { return s.text[e.start : e.start+e.length] }

func (s *Set) chain(key uint32) *uint32 { return &s.first[int(key)&(len(s.first)-1)] }

func (s *Set) link(i uint32, chain *uint32) {
	e := &s.entries[i]
	for at := *chain; at != 0; at = s.entries[at].next {
		if other := &s.entries[at]; bytes.Equal(s.phrase(e), s.phrase(other)) {
			e.twin, other.twin = other.twin, i
			return
		}
	}
	e.next, *chain = *chain, i
}

// longKey takes all that a long phrase surely has, since a hundred begin with "failed to".
func longKey(b []byte) uint32 {
	return uint32(mix(binary.LittleEndian.Uint64(b)+uint64(b[8])<<8+uint64(b[9])<<16+uint64(b[10])<<24) >> 40)
}

// Find yields the index of a phrase for each of its occurrences in squashed text.
func (s *Set) Find(squashed []byte) iter.Seq[int] {
	return func(yield func(int) bool) { s.find(squashed, yield) }
}

// In reports whether squashed text holds any of the phrases.
func (s *Set) In(squashed []byte) bool {
	return !s.find(squashed, func(int) bool { return false })
}

// find reports whether yield let it come to the end.
func (s *Set) find(text []byte, yield func(int) bool) bool {
	for len(text) >= MinLength {
		text = s.skip(text)
		mayBeLong := len(text) >= longLength && s.long.has(binary.LittleEndian.Uint64(text[stride-1:]))
		for step := 0; step < stride && len(text) >= MinLength; step, text = step+1, text[1:] {
			if key := hash(text); s.short[key] != 0 && !s.findAt(text, *s.chain(key), false, yield) {
				return false
			}
			if mayBeLong && len(text) >= longLength {
				if first := *s.chain(longKey(text)); first != 0 && !s.findAt(text, first, true, yield) {
					return false
				}
			}
		}
	}
	return true
}

// skip passes over the steps in which no phrase can start. It is the hot loop.
// It shifts one word, because the compiler reads slices that overlap byte by byte.
func (s *Set) skip(text []byte) []byte {
	for long := s.long; len(text) > longLength+stride; {
		word, more := binary.LittleEndian.Uint64(text), binary.LittleEndian.Uint64(text[8:])
		short := s.short[hashFour(word)] | s.short[hashFour(word>>8)] | s.short[hashFour(word>>16)] | s.short[hashFour(word>>24)]
		if short != 0 || long.has(word>>24|more<<40) {
			return text
		}
		text = text[stride:]
	}
	// The last bytes, which are a good part of a short line, go one by one.
	for len(text) >= MinLength && s.short[hash(text)] == 0 && (len(text) < longLength || !s.long.has(binary.LittleEndian.Uint64(text))) {
		text = text[1:]
	}
	return text
}

const eightsBits = 12

// eights is a Bloom filter of runs of eight bytes. A run's two bits share a word, so a test is one load.
type eights [1 << eightsBits]uint64

func (e *eights) place(run uint64) (word *uint64, mask uint64) {
	h := mix(run)
	return &e[h>>(64-eightsBits)], 1<<(h>>39%64) | 1<<(h>>45%64)
}

func (e *eights) add(run uint64) {
	word, mask := e.place(run)
	*word |= mask
}

func (e *eights) has(run uint64) bool {
	word, mask := e.place(run)
	return *word&mask == mask
}

// findAt yields the long or the short phrases of one chain that the text starts with, and reports whether to go on.
func (s *Set) findAt(text []byte, first uint32, long bool, yield func(int) bool) bool {
	for i := first; i != 0; i = s.entries[i].next {
		e := &s.entries[i]
		if int(e.length) > len(text) || text[e.length-1] != e.last || e.length >= longLength != long || !bytes.HasPrefix(text, s.phrase(e)) {
			continue
		}
		for same := i; same != 0; same = s.entries[same].twin {
			if !yield(int(same - 1)) {
				return false
			}
		}
	}
	return true
}
