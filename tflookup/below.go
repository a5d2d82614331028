package tflookup

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/tfconfig"
)

// Limits on the search for a configuration below the folder.
const (
	maxDepthBelow   = 5
	maxEntriesBelow = 20_000
	maxRootsBelow   = 64
)

// ranTerraformHere reports whether the folder is known to be the one that Terraform ran in.
func (s *session) ranTerraformHere() bool {
	return s.ranTerraform() && s.program() != "terragrunt"
}

// searchBelow finds the one configuration below the folder that matches the log, as after
// terraform -chdir in a pipeline, or terragrunt run --all.
func (s *session) searchBelow(known fact.Set) (match, bool) {
	if s.roots == nil {
		s.roots = []*session{}
		for _, dir := range rootsBelow(s.Dir) {
			root := newSession(s.Options)
			root.below, root.places = dir, s.places
			s.roots = append(s.roots, root)
		}
	}
	var found []match
	best := 0
	for _, root := range s.roots {
		m, _ := root.search(known)
		if len(m.candidates) == 0 || m.values == refuted {
			continue
		}
		if n := m.sharedNames(known, true); n > best {
			found, best = []match{m}, n
		} else if n == best {
			found = append(found, m)
		}
	}
	if len(found) > 1 && !slices.ContainsFunc(found, func(m match) bool { return !m.isOfSameModule(found[0]) }) {
		m := found[0]
		m.candidates, m.values, m.anyUnit = m.blind, refuted, true
		return m, len(m.blind) > 0
	}
	if len(found) != 1 {
		return match{}, false
	}
	return found[0], true
}

// isOfSameModule reports whether two Terragrunt units match through one source module. Its text is then
// at fault, whichever of them ran.
func (m match) isOfSameModule(other match) bool {
	root := func(m match) *tfconfig.File {
		in := m.candidates[0]
		for in.Scope.Caller != nil {
			in = *in.Scope.Caller
		}
		return m.session.config.Files[in.Block.TypeRange.Filename]
	}
	return root(m) != nil && root(other) != nil && root(m).Name == root(other).Name && m.session.config.IsShared(root(m))
}

// rootsBelow returns the Terragrunt units below a folder or, if there are none, the folders of Terraform files that are no modules.
func rootsBelow(dir string) []string {
	whole, _ := filepath.Abs(dir)
	if home, _ := os.UserHomeDir(); whole == home || whole == filepath.Dir(whole) {
		return nil
	}
	var units, plain []string
	seen := 0
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch seen++; {
		case seen > maxEntriesBelow:
			return fs.SkipAll
		case err != nil || name == ".":
		case entry.IsDir():
			skipped := []string{"modules", "node_modules", "vendor", "examples", "testdata"}
			if strings.HasPrefix(entry.Name(), ".") || slices.Contains(skipped, entry.Name()) || strings.Count(name, "/") >= maxDepthBelow {
				return fs.SkipDir
			}
		case path.Dir(name) == ".":
		case entry.Name() == tfconfig.UnitFile:
			units = append(units, path.Dir(name))
		case path.Ext(name) == ".tf":
			plain = append(plain, path.Dir(name))
		}
		return nil
	})
	if len(units) == 0 {
		units = slices.Compact(slices.Sorted(slices.Values(plain)))
	}
	if len(units) > maxRootsBelow || seen > maxEntriesBelow { // the one match among some of them might not be the only one
		return nil
	}
	return units
}
