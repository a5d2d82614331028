package shellinit

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/cmdline"
)

// A Call is a start of this program through a link.
type Call struct {
	// Command is the one that the link stands for.
	Command string
	// Flags are those that init was given.
	Flags []string
	// Typed is false when a script or another program, and not the shell, found the link.
	Typed bool
}

// Called reports whether the name that this program was started under is a link's. If so, it
// takes the integration out of the environment, so that the real command is found and sees none of it.
func Called(program string) (call Call, isLink bool, err error) {
	call.Command = strings.TrimPrefix(strings.TrimSuffix(filepath.Base(program), ".exe"), aliasPrefix)
	if !slices.Contains(cmdline.Programs, call.Command) {
		return Call{}, false, nil
	}
	shell := os.Getenv(shellVariable)
	call.Typed = shell == "" || shell == strconv.Itoa(os.Getppid())
	if json.Unmarshal([]byte(os.Getenv(flagsVariable)), &call.Flags) != nil {
		call.Flags = nil
	}
	_, _ = os.Unsetenv(flagsVariable), os.Unsetenv(shellVariable) // they fail only for a bad name
	leavePath()
	if path, err := exec.LookPath(call.Command); err == nil && isThisProgram(path) {
		return call, true, fmt.Errorf("%s is aksdoctor under another name, and hides the real %s", path, call.Command)
	}
	return call, true, nil
}

// leavePath takes the folders of links out of PATH.
func leavePath() {
	all := filepath.SplitList(os.Getenv("PATH"))
	others := slices.DeleteFunc(slices.Clone(all), func(dir string) bool { return strings.Contains(filepath.ToSlash(dir), "/"+linksFolder+"/") })
	if len(others) < len(all) {
		_ = os.Setenv("PATH", strings.Join(others, string(filepath.ListSeparator))) // the name is valid
	}
}

func isThisProgram(path string) bool {
	self, _ := os.Executable() // else the next step fails
	selfInfo, selfErr := os.Stat(self)
	info, err := os.Stat(path)
	return selfErr == nil && err == nil && os.SameFile(selfInfo, info)
}

// unwatched lists, for each command, the words with which it takes the terminal over or runs until it is stopped.
var unwatched = map[string][]string{
	"terraform":  {"console", "login"},
	"tofu":       {"console", "login"},
	"terragrunt": {"console", "login"},
	"kubectl":    {"exec", "attach", "edit", "debug", "-it", "-ti", "--tty", "port-forward", "proxy", "-w", "--watch", "--watch-only", "--follow"},
	"az":         {"interactive", "exec", "attach", "ssh", "browse", "proxy", "tunnel", "tail", "--follow"},
}

// namingFlags are followed by a name, which may be any of those words.
var namingFlags = []string{"-n", "--namespace", "--context", "-c", "--container", "--name", "-g", "--resource-group"}

// StaysOut reports whether the integration has nothing to gain from a command, and must leave it alone.
func StaysOut(args []string) bool {
	if os.Getenv(DisableVariable) != "" || os.Getenv("COMP_LINE") != "" || os.Getenv("_ARGCOMPLETE") != "" {
		return true
	}
	program := strings.TrimSuffix(filepath.Base(args[0]), ".exe")
	for i, arg := range args[1:] {
		word := strings.TrimSuffix(arg, "=true")
		switch {
		case slices.Contains(namingFlags, args[i]):
		case strings.HasPrefix(word, "__complete"), slices.Contains(unwatched[program], word):
			return true
		case program == "kubectl" && word == "-f" && slices.Contains(args, "logs"): // elsewhere it names a file
			return true
		}
	}
	return false
}
