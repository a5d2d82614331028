package tflookup

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/cmdline"
	"github.com/aksdoctor/aksdoctor/internal/tfconfig"
)

// inputs reads the variables off the command line and the environment.
func (s *session) inputs() tfconfig.Inputs {
	given := tfconfig.Inputs{Env: map[string]string{}}
	args := s.Args
	if s.ranTerraform() {
		for _, pair := range s.Env {
			name, v, _ := strings.Cut(pair, "=")
			if variable, ok := strings.CutPrefix(name, "TF_VAR_"); ok {
				given.Env[variable] = v
			} else if name == "TF_CLI_ARGS" || strings.HasPrefix(name, "TF_CLI_ARGS_") && slices.Contains(s.Args, name[len("TF_CLI_ARGS_"):]) {
				args = append(strings.Fields(strings.NewReplacer(`"`, "", "'", "").Replace(v)), args...)
			}
		}
		for i, arg := range args {
			flag, v, joined := strings.Cut(arg, "=")
			if flag = strings.Replace(flag, "--", "-", 1); !joined && i+1 < len(args) {
				v = args[i+1]
			}
			if name, text, _ := strings.Cut(v, "="); flag == "-var" {
				given.Args = append(given.Args, tfconfig.Input{Name: name, Value: text})
			} else if flag == "-var-file" && v != "" {
				given.Args = append(given.Args, tfconfig.Input{File: v})
			}
		}
	}
	for _, name := range s.VarFiles {
		if whole, err := filepath.Abs(name); err == nil {
			given.Args = append(given.Args, tfconfig.Input{File: whole})
		}
	}
	return given
}

// program is empty if the command is not known.
func (s *session) program() string {
	if len(s.Args) == 0 {
		return ""
	}
	return cmdline.Program(strings.ToLower(s.Args[0]))
}

func (s *session) ranTerraform() bool { return cmdline.IsTerraform(s.program()) }

// knowsVariables reports whether the command shows every value that Terraform was given. That of a saved plan does not.
func (s *session) knowsVariables() bool {
	if !s.ranTerraform() {
		return false
	}
	at := slices.Index(s.Args, "apply")
	for i := at + 1; at > 0 && i < len(s.Args); i++ {
		if before := s.Args[i-1]; !strings.HasPrefix(s.Args[i], "-") && !strings.HasSuffix(before, "-var") && !strings.HasSuffix(before, "-var-file") {
			return false
		}
	}
	return true
}
