package diagnose

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/aksdoctor/aksdoctor/internal/lazy"
	"github.com/aksdoctor/aksdoctor/internal/logscan"
)

const (
	// chunkSize is large enough that the scanner's two processors seldom wait for each other.
	chunkSize = 512 << 10
	// hintDelay spares a command that fails and exits a hint just before its report.
	hintDelay = time.Second
)

type chunk struct {
	data []byte
	err  error
}

// read scans one input. It reads ahead on another goroutine, which also lets
// hints and cancellation through while the reader blocks.
func (t *tally) read(ctx context.Context, input Input) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	full, free := make(chan chunk, 2), make(chan []byte, 3)
	go readAhead(ctx, input.Reader, full, free)

	var ticks <-chan time.Time
	if t.opts.Hint != nil {
		ticker := time.NewTicker(hintDelay)
		defer ticker.Stop()
		ticks = ticker.C
	}
	scanner := logscan.New(t.catalog.Keywords(), func(r logscan.Record) { t.queue(judged{Record: r, source: input.Source}) })
	for fresh, isFirst, isPlan := false, true, false; t.err == nil; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-ticks:
			if fresh {
				t.flush()
				t.hint(scanner.Peek())
			}
			fresh = false
		case c := <-full:
			if isFirst && len(c.data) > 0 {
				isFirst, isPlan = false, startsLikePlan(c.data)
			}
			if isPlan && c.err == nil { // no part of it may be quoted or kept, since it holds secrets
				free <- c.data[:cap(c.data)]
				continue
			}
			if isPlan {
				t.inconclusive = true
				t.notify(Notice{"input-is-plan", input.Source + " is the output of terraform show -json, not a log. To predict what its apply will meet:\n" +
					"terraform show -json tfplan | aksdoctor check"})
				return nil
			}
			if _, err := scanner.Write(c.data); err != nil {
				return err
			}
			if errors.Is(c.err, io.EOF) {
				summary, err := scanner.Close()
				return errors.Join(err, t.endLog(input.Source, summary))
			}
			if c.err != nil {
				return c.err
			}
			fresh = true
			free <- c.data[:cap(c.data)]
		}
	}
	return t.err
}

var planStart = lazy.Regexp(`^\{"format_version":"[\d.]+","terraform_version":`)

// startsLikePlan knows the JSON of terraform show in any layout and encoding.
func startsLikePlan(data []byte) bool {
	head := slices.DeleteFunc(slices.Clone(data[:min(len(data), 256)]), func(b byte) bool { return b <= ' ' || b > '~' })
	return len(head) > 0 && head[0] == '{' && planStart().Match(head)
}

// endLog counts what is left of one input.
func (t *tally) endLog(source string, summary logscan.Summary) error {
	t.flush()
	t.endInput()
	t.note(source, summary)
	t.opts.Excerpt.endLog(t.catalog, source, summary)
	return t.err
}

func readAhead(ctx context.Context, r io.Reader, full chan<- chunk, free chan []byte) {
	for made := 0; ; {
		var buffer []byte
		if len(free) == 0 && made < cap(free) {
			buffer, made = make([]byte, chunkSize), made+1
		} else {
			select {
			case buffer = <-free:
			case <-ctx.Done():
				return
			}
		}
		n, err := r.Read(buffer)
		select {
		case full <- chunk{buffer[:n], err}:
		case <-ctx.Done():
			return
		}
		if err != nil {
			return
		}
	}
}

// hint announces the findings not yet announced, with those of records that are still open.
func (t *tally) hint(open []logscan.Record) {
	announce := func(g *group) {
		if g.Rule.On(g.Subject) == nil {
			return
		}
		facts, _ := g.withoutSecrets()
		if title := g.writer(facts, "").Prose(g.Rule.Title); !t.hinted[title] && !t.ignores(g.Rule) && len(t.hinted) < maxFindings {
			t.hinted[title] = true
			t.opts.Hint(g.Rule.ID, title)
		}
	}
	for _, g := range t.groups {
		announce(g)
	}
	for _, record := range open {
		j := judged{Record: record, from: t.from}
		j.judge(t.catalog) // an error is reported when the record is added
		for _, e := range j.errors {
			for _, m := range e.matches {
				announce(&group{Match: m})
			}
		}
	}
}
