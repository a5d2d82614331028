package logscan

import (
	"bytes"
	"io"
	"slices"
	"sync"

	"github.com/aksdoctor/aksdoctor/internal/keyword"
)

// A Scanner is written the bytes of one log, in pieces of any size, and emits its records.
type Scanner struct {
	// words are those that make a line matter. A paste never needs them.
	words func() *keyword.Set
	// head holds the input until it proves longer than a paste.
	head []byte
	// stream takes the input after that.
	stream  io.WriteCloser
	records *assembler
}

// New returns a Scanner. In long input it skips the lines that hold neither
// a usual word for an error nor one of the wanted phrases.
func New(wanted []string, emit func(Record)) *Scanner {
	words := sync.OnceValue(func() *keyword.Set {
		return keyword.NewSet(slices.Concat(layoutWords, loggedEventWords, failureShapes, faintWords, faintPhrases, endingWords(), wanted)...)
	})
	return &Scanner{words: words, records: newAssembler(emit)}
}

// Write scans p. It fails only when the input is not text.
func (s *Scanner) Write(p []byte) (int, error) {
	if s.stream != nil {
		return s.stream.Write(p)
	}
	if s.head = append(s.head, p...); len(s.head) <= pasteSize {
		return len(p), nil
	}
	ahead, holdsKeyword := newScout(s.words()), s.matters()
	matters := func(text []byte) bool { return !ahead.isQuiet && holdsKeyword(text) }
	ahead.WriteCloser = &splitter{line: s.streamLine(matters), matters: matters, split: &s.records.summary.Split}
	stream, err := decoder(s.head, ahead)
	if err != nil {
		return 0, err
	}
	head := s.head
	s.stream, s.head = stream, nil
	_, err = stream.Write(head)
	return len(p), err
}

// Close scans what is left and describes the input.
func (s *Scanner) Close() (Summary, error) {
	var err error
	if s.stream != nil {
		err = s.stream.Close()
	} else {
		err = s.scanPaste(s.records)
	}
	s.records.finish()
	return s.records.summary, err
}

// Peek returns the records that Close might emit now, for a stream that has gone quiet.
// It changes nothing.
func (s *Scanner) Peek() []Record {
	var records []Record
	keep := func(r Record) { records = append(records, r) }
	if s.stream != nil {
		s.records.peek(keep)
		return records
	}
	trial := newAssembler(keep)
	if s.scanPaste(trial) == nil {
		trial.peek(keep)
	}
	return records
}

// scanPaste reads short input thoroughly: a wrap can split any keyword.
func (s *Scanner) scanPaste(into *assembler) error {
	var lines []line
	collect := func(number int, raw []byte) { lines = append(lines, parseLine(number, tidy(string(raw)))) }
	stream, err := decoder(s.head, &splitter{line: collect, matters: s.matters(), split: &into.summary.Split})
	if err != nil {
		return err
	}
	if _, err := stream.Write(s.head); err != nil {
		return err
	}
	if err := stream.Close(); err != nil {
		return err
	}
	into.summary.Empty = len(bytes.Trim(s.head, " \t\r\n\x00\xef\xbb\xbf\xff\xfe")) == 0
	for _, l := range unwrap(lines) {
		into.add(l)
	}
	return nil
}

// streamLine returns the handler for the lines of long input, most of which it skips.
func (s *Scanner) streamLine(matters func([]byte) bool) func(int, []byte) {
	return func(number int, raw []byte) {
		switch {
		case isDebugNoise(raw):
			s.records.skipDebug(number, raw)
		case s.records.open.kind != continuation && s.records.open.isFull() && !matters(raw):
			s.records.close()
		case s.records.busy() || matters(raw) || bytes.Contains(raw[:min(len(raw), prefixWindow)], []byte("Name:  ")): // as kubectl describe starts
			s.records.add(parseLine(number, tidy(string(raw))))
		}
	}
}

// matters returns a test of whether text could start a record or change the scanner's state.
func (s *Scanner) matters() func([]byte) bool {
	var squashed, counted []byte
	hadZeroCounts := false
	return func(text []byte) bool {
		words := s.words()
		// Lines that count no errors come in runs, so after one the first search would be in vain.
		if !hadZeroCounts {
			if squashed = keyword.Squash(squashed[:0], text); !words.In(squashed) {
				return false
			}
		}
		counted = append(counted[:0], text...)
		hasWords := !hadZeroCounts
		if hadZeroCounts = withoutZeroCounts(counted); hasWords && !hadZeroCounts {
			return true
		}
		squashed = keyword.Squash(squashed[:0], counted)
		return words.In(squashed)
	}
}

// layoutWords are found in every line that the assembler acts on.
var layoutWords = []string{
	"error", "fail", "warning", "fatal", "unable to", "exception", "denied", "forbidden", "aadsts", "panic:",
	"ing...", "state...", "complete!", "no changes", "plan:", " will be ", " must be ", "cancelled", "enter a value",
	"successful", "success!", "terraform version", "tofu version", "azurerm v", "azurerm_v", "@level", "involvedObject",
	"regarding", "count:", "##[", "[pipeline]", "gitlab-runner", "kubectl ", "az aks ", "aws eks ", "gcloud ", "minikube",
	"helm upgrade", "helm install", "installing it now", "rollout to finish", "events:", "eventTime:",
	"status: deployed", "notes:", "rolled out", "outputs:", "<<eot", "<<-eot", "sensitive:", "provisioningState",
	"ready status", "status roles", "status volume", "revision updated", "<pending>", "backoff", "oomkilled", "evicted", "notready",
}
