package logscan

import (
	"bytes"
	"io"
	"sync"
	"sync/atomic"

	"github.com/aksdoctor/aksdoctor/internal/keyword"
)

const (
	// blockSize is the least size of the runs of whole lines that a scout searches.
	blockSize = 4 << 10
	// maxMisses ends a scout's search after that many blocks in a row with a keyword, as in a debug log or a flood of errors.
	maxMisses = 3
)

// A scout searches ordinary output by the block, which is faster than by the line, and on two processors.
// While the blocks of a write go on in order, the second one searches them from the last back, until the two meet.
type scout struct {
	io.WriteCloser
	front, back blockSearch
	// isQuiet is set while a block goes on that is known to hold no keyword.
	isQuiet bool
}

func newScout(words *keyword.Set) *scout {
	return &scout{front: blockSearch{words: words}, back: blockSearch{words: words}}
}

func (s *scout) Write(p []byte) (int, error) {
	blocks := cutBlocks(p)
	quiet := make([]atomic.Bool, len(blocks))
	var reached atomic.Int64
	var search sync.WaitGroup
	s.front.misses, s.back.misses = 0, 0
	if len(blocks) > maxMisses {
		search.Go(func() {
			for i := len(blocks) - 1; int64(i) > reached.Load(); i-- {
				quiet[i].Store(s.back.clears(blocks[i]))
			}
		})
	}
	defer search.Wait() // the caller may reuse p
	for i, block := range blocks {
		reached.Store(int64(i))
		// Neither side clears the first block, which may end a line that an earlier write began.
		s.isQuiet = quiet[i].Load() || i > 0 && s.front.clears(block)
		_, err := s.WriteCloser.Write(block)
		if s.isQuiet = false; err != nil {
			return 0, err
		}
	}
	return len(p), nil
}

// A blockSearch is one processor's part of a scout's work.
type blockSearch struct {
	words    *keyword.Set
	squashed []byte
	misses   int
}

// clears reports that the block surely holds no keyword.
func (b *blockSearch) clears(block []byte) bool {
	if b.misses == maxMisses {
		return false
	}
	b.misses++
	if b.squashed = keyword.Squash(b.squashed[:0], block); !b.words.In(b.squashed) {
		b.misses = 0
	}
	return b.misses == 0
}

// cutBlocks cuts only after a line feed.
func cutBlocks(p []byte) [][]byte {
	blocks := make([][]byte, 0, len(p)/blockSize+1)
	for len(p) > blockSize {
		end := bytes.IndexByte(p[blockSize:], '\n')
		if end < 0 {
			break
		}
		blocks, p = append(blocks, p[:blockSize+end+1]), p[blockSize+end+1:]
	}
	return append(blocks, p)
}
