// Package shellinit writes the shell code that makes failing commands explain themselves.
//
// The shell is made to find a link to aksdoctor under each command's name. A shell function would
// not do: in the background it is a subshell, which `kill $!` ends in place of the command, fish
// cannot put one in the background at all, and in PowerShell it changes the arguments.
package shellinit

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/cmdline"
)

// Shells lists the shells that Script knows.
var Shells = []string{"bash", "zsh", "fish", "powershell"}

const (
	// DisableVariable turns the integration off while it is not empty.
	DisableVariable = "AKSDOCTOR_DISABLE"
	// flagsVariable holds the flags that init was given, as a JSON list.
	flagsVariable = "AKSDOCTOR_HOOK_FLAGS"
	// shellVariable holds the id of the shell's process, where other programs find the links too.
	shellVariable = "AKSDOCTOR_HOOK_SHELL"
)

// bash and zsh get the links through their table of commands, which no other program inherits. A change
// of PATH empties it, so it is filled again for each command line. Only installed commands are entered,
// so that `command -v` stays truthful. The prompt calls the function through a variable that is not
// exported, since PROMPT_COMMAND may be.
// VS Code takes whatever follows its own prompt command for the start of the user's, so there the hook goes first.
const bashScript = `export {flags-variable}={flags}
unset {shell-variable}
set -h
shopt -s checkhash
__aksdoctor_hook() {
  local status=$? name
  for name in {commands}; do
    if [ -x {links}/"$name" ] && type -P "$name" >/dev/null; then
      hash -p {links}/"$name" "$name"
    fi
  done
  return "$status"
}
__aksdoctor_hook=__aksdoctor_hook
case ${PROMPT_COMMAND-} in
  *__aksdoctor_hook*) ;;
  *__vsc_prompt_cmd*) PROMPT_COMMAND='${__aksdoctor_hook-}'$'\n'$PROMPT_COMMAND ;;
  *) PROMPT_COMMAND=${PROMPT_COMMAND:+$PROMPT_COMMAND$'\n'}'${__aksdoctor_hook-}' ;;
esac
true
__aksdoctor_hook
`

const zshScript = `export {flags-variable}={flags}
unset {shell-variable}
__aksdoctor_hook() {
  emulate -L zsh
  local name
  for name in {commands}; do
    if [[ -x {links}/$name ]] && whence -p $name >/dev/null; then
      hash $name={links}/$name
    fi
  done
}
autoload -Uz add-zsh-hook
add-zsh-hook preexec __aksdoctor_hook
__aksdoctor_hook
`

// fish has no such table, so its links are kept at the front of PATH.
const fishScript = `set -gx {flags-variable} {flags}
set -gx {shell-variable} $fish_pid
function __aksdoctor_hook --on-event fish_preexec
  if test "$PATH[1]" != {links}
    set -gx PATH {links} (string match -v -- '*/{links-folder}/*' $PATH)
  end
end
__aksdoctor_hook
`

const powerShellAlias = `if ((Get-Command %[1]s -ErrorAction Ignore | Select-Object -First 1).CommandType -eq 'Application') {
  Set-Alias -Name %[1]s -Value %[2]s -Scope Global
}
`

// Script makes the links to the given aksdoctor binary, and returns the code that has a shell use them.
// Each wrapped command is run with the flags.
func Script(shell, binary string, flags []string) (string, error) {
	encoded, err := json.Marshal(append([]string{}, flags...))
	if err != nil {
		return "", fmt.Errorf("encode the flags: %w", err)
	}
	script, names := "", cmdline.Programs
	quote := strings.NewReplacer(`'`, `'\''`)
	switch shell {
	case "bash":
		script = bashScript
	case "zsh":
		script = zshScript
	case "fish":
		script, quote = fishScript, strings.NewReplacer(`'`, `\'`, `\`, `\\`)
		leavePath()
		names = slices.DeleteFunc(slices.Clone(cmdline.Programs), func(name string) bool {
			_, err := exec.LookPath(name)
			return err != nil
		})
	case "powershell", "pwsh":
		return powerShellScript(binary, string(encoded))
	default:
		return "", fmt.Errorf("no integration for the shell %q: use one of %s", shell, strings.Join(Shells, ", "))
	}
	links, err := makeLinks(binary, "", names)
	if err != nil {
		return "", err
	}
	return strings.NewReplacer(
		"{flags-variable}", flagsVariable, "{shell-variable}", shellVariable, "{commands}", strings.Join(names, " "), "{links-folder}", linksFolder,
		"{flags}", "'"+quote.Replace(string(encoded))+"'", "{links}", "'"+quote.Replace(filepath.ToSlash(links))+"'",
	).Replace(script), nil
}

func powerShellScript(binary, flags string) (string, error) {
	links, err := makeLinks(binary, aliasPrefix, cmdline.Programs)
	if err != nil {
		return "", err
	}
	quote := strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’") // PowerShell takes curly quotes for straight ones
	var b strings.Builder
	fmt.Fprintf(&b, "$env:%s = '%s'\n$env:%s = $null\n", flagsVariable, quote.Replace(flags), shellVariable)
	for _, name := range cmdline.Programs {
		fmt.Fprintf(&b, powerShellAlias, name, "'"+quote.Replace(linkPath(links, aliasPrefix+name, binary))+"'")
	}
	return b.String(), nil
}
