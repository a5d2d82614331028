package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/aksdoctor/aksdoctor/cmd/aksdoctor/internal/paste"
	"github.com/aksdoctor/aksdoctor/cmd/aksdoctor/internal/pipe"
	"github.com/aksdoctor/aksdoctor/diagnose"
)

func newRootCommand(o *options, args []string) *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows may ask for a paste
	var wantsVersion bool
	root := &cobra.Command{
		Use:   "aksdoctor [FILE...]",
		Short: "Find the root cause of a failed AKS command, and a fix to paste",
		Long: `aksdoctor reads the output of a failed terraform, kubectl, helm or az command, and prints
the root cause and a fix. It reads files, a pipe or a paste, and works offline.

Exit status: 0 no error seen; 1 an error seen; 2 no verdict.`,
		Example: `  terraform apply 2>&1 | aksdoctor
  kubectl describe service ingress | aksdoctor
  aksdoctor run -- terraform apply
  aksdoctor --azure apply.log
  aksdoctor why deploy/web -n shop
  terraform show -json tfplan | aksdoctor check
  aksdoctor demo`,
		Args:          cobra.ArbitraryArgs,
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE: func(cmd *cobra.Command, files []string) error {
			if wantsVersion {
				_, err := fmt.Fprintln(cmd.OutOrStdout(), "aksdoctor", buildVersion())
				return err
			}
			if len(files) == 0 || slices.Equal(files, []string{"-"}) {
				return o.diagnoseStdin(cmd.Context())
			}
			return o.diagnoseFiles(cmd, files)
		},
	}
	root.PersistentPostRun = func(*cobra.Command, []string) {
		for _, n := range o.notices { // no report has shown them
			complain(errors.New(n.Text))
		}
	}
	args = append([]string{}, args...)
	if len(args) > 1 && (args[0] == "-v" || args[0] == "--version") && !strings.HasPrefix(args[1], "-") {
		args = slices.Insert(args, 1, "--") // so that the next word starts no command, which would not know the flag
	}
	root.SetArgs(args)
	// Not cobra's own, whose wording takes a template. With one, the linker must keep every method of every type: 4 MB to load.
	root.Flags().BoolVarP(&wantsVersion, "version", "v", false, "version for aksdoctor")
	o.register(root)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath())
	})
	addCommands(root, o)
	return root
}

func stdinIsPipe() bool {
	info, err := os.Stdin.Stat()
	return err == nil && info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) != 0
}

func (o *options) diagnoseStdin(ctx context.Context) error {
	if stdinIsPipe() {
		return o.diagnosePipe(ctx)
	}
	if err := o.check(); err != nil {
		return err
	}
	if o.outputIs(os.Stdin) {
		return fmt.Errorf("--output would overwrite the log %s, which is standard input", o.output)
	}
	input := diagnose.Input{Source: "stdin", Reader: os.Stdin}
	if term.IsTerminal(int(os.Stdin.Fd())) {
		text, err := paste.Read(ctx, os.Stdin, os.Stderr)
		if errors.Is(err, paste.ErrInterrupted) {
			return exitStatus(statusInterrupted)
		}
		if err != nil {
			return err
		}
		input.Reader = bytes.NewReader(text)
	}
	report, err := o.diagnose(ctx, input)
	if err != nil {
		return err
	}
	return o.conclude(report)
}

// diagnosePipe reads the pipe to its end, whatever goes wrong on the way.
func (o *options) diagnosePipe(ctx context.Context) error {
	input := pipe.Start(os.Stdin, os.Stderr, o.quiet)
	o.app.Hint = func(rule, title string) {
		if o.anonymize { // a title may hold a name
			title = "found"
		}
		input.Say(title + " [" + rule + "]")
	}
	var report diagnose.Report
	err := o.check()
	if err == nil {
		report, err = o.diagnose(ctx, diagnose.Input{Source: "stdin", Reader: input})
	}
	if err != nil {
		return drain(input, err)
	}
	input.Wait()
	o.afterOutput, o.midLine = !o.quiet, input.MidLine()
	return o.conclude(report)
}

func (o *options) diagnoseFiles(cmd *cobra.Command, files []string) error {
	if err := o.check(); err != nil {
		return err
	}
	var inputs []diagnose.Input
	for _, name := range files {
		file, err := o.openLog(name)
		if errors.Is(err, fs.ErrNotExist) {
			cmd.SuggestionsMinimumDistance = 2
			if near := cmd.SuggestionsFor(name); len(near) > 0 {
				return fmt.Errorf("%s: no such file; did you mean the command %s?", name, near[0])
			}
			return fmt.Errorf("%s: no such file", name)
		}
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }() // only read
		inputs = append(inputs, diagnose.Input{Source: name, Reader: file})
	}
	if err := o.app.CheckRules(); err != nil {
		return err
	}
	o.callIsValid = true
	report, err := o.diagnose(cmd.Context(), inputs...)
	if err != nil {
		return err
	}
	return o.conclude(report)
}

func (o *options) openLog(name string) (*os.File, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, fmt.Errorf("%s is a folder, not a log; name the files in it, or use --dir for a Terraform configuration", name)
	}
	if output, err := os.Stat(o.output); err == nil && os.SameFile(info, output) {
		return nil, fmt.Errorf("--output would overwrite the log %s", name)
	}
	return os.Open(name)
}

// diagnose diagnoses logs, and keeps a failure for `last`.
func (o *options) diagnose(ctx context.Context, inputs ...diagnose.Input) (diagnose.Report, error) {
	o.collectErrors()
	report, err := o.app.Diagnose(ctx, inputs...)
	if err == nil {
		o.keep(report)
	}
	return report, err
}

// conclude prints the report and turns its verdict into the exit status.
func (o *options) conclude(report diagnose.Report) error {
	if err := o.print(report, os.Stdout); err != nil {
		return err
	}
	switch {
	case report.Verdict == diagnose.Inconclusive:
		return exitStatus(statusNoVerdict)
	case report.Verdict == diagnose.Failed && !o.exitZero:
		return exitStatus(statusErrorSeen)
	}
	return nil
}
