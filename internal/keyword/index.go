package keyword

import "strings"

// commonBytes are the usual bytes of an error's text, the most frequent first. Ids make the hexadecimal digits frequent.
const commonBytes = ` eatorincsdlfu/-bhpm.:0"1423'_56789gyv,wz=kARSCMx`

// rarity is higher for a byte that errors hold less often.
var rarity = func() (table [256]uint8) {
	for c := range table {
		table[c] = uint8(strings.IndexByte(commonBytes, byte(c))) // 255 for the rest
	}
	return table
}()

// Index is strings.Index, several times faster on a long error. That one stops at
// each of the phrase's first byte, which is often a space; this one at its rarest.
func Index(text, phrase string) int { return index(text, phrase, strings.IndexByte) }

func index[T string | []byte](text, phrase T, indexByte func(T, byte) int) int {
	if len(phrase) == 0 {
		return 0
	}
	if len(text) < len(phrase) {
		return -1
	}
	rare, highest := 0, uint8(0)
	for i := range len(phrase) {
		if r := rarity[phrase[i]]; r > highest {
			rare, highest = i, r
		}
	}
	// The bytes that could be the rare one, by where the phrase would start.
	places := text[rare : len(text)-len(phrase)+rare+1]
	for at := 0; ; at++ {
		next := indexByte(places[at:], phrase[rare])
		if next < 0 {
			return -1
		}
		if at += next; text[at] == phrase[0] && string(text[at:at+len(phrase)]) == string(phrase) {
			return at
		}
	}
}

// Contains is strings.Contains by way of Index.
func Contains(text, phrase string) bool { return Index(text, phrase) >= 0 }

// Cut is strings.Cut by way of Index.
func Cut(text, phrase string) (before, after string, found bool) {
	if at := Index(text, phrase); at >= 0 {
		return text[:at], text[at+len(phrase):], true
	}
	return text, "", false
}
