package armid

import (
	"strings"
	"unicode"

	"github.com/aksdoctor/aksdoctor/internal/fact"
)

// A Level is one type and name of an id, such as subnets/snet-nodes.
type Level struct {
	// Provider is set on the first level after a /providers/ segment.
	Provider   string
	Type, Name string
}

// Is reports whether the level has the given type.
func (l Level) Is(resourceType string) bool { return strings.EqualFold(l.Type, resourceType) }

// An ID is the complete levels of a resource id, from the subscription down. id[:n] is an ancestor.
type ID []Level

// Parse splits an id. A trailing provider or type without a name is left out.
func Parse(text string) ID {
	segments := appendSegments(make([]string, 0, usualSegments), strings.Trim(text, "/"))
	id := make(ID, 0, len(segments)/2)
	provider := ""
	for i := 0; i+1 < len(segments); i += 2 {
		if strings.EqualFold(segments[i], "providers") {
			provider = spell(segments[i+1])
			continue
		}
		id = append(id, Level{Provider: provider, Type: spell(segments[i]), Name: segments[i+1]})
		provider = ""
	}
	return id
}

// usualSegments fit on the stack, where strings.Split would allocate.
const usualSegments = 24

func appendSegments(segments []string, text string) []string {
	for at := strings.IndexByte(text, '/'); at >= 0; at = strings.IndexByte(text, '/') {
		segments, text = append(segments, text[:at]), text[at+1:]
	}
	return append(segments, text)
}

// Strict is Parse for an id that will enter a request's path. It returns nil unless the text is in
// a subscription or a management group, and each of its segments is a PlainSegment.
func Strict(text string) ID {
	path, isAbsolute := strings.CutPrefix(strings.TrimSuffix(text, "/"), "/")
	if !isAbsolute || len(path) > maxID {
		return nil
	}
	for segment := range strings.SplitSeq(path, "/") {
		if !PlainSegment(segment) {
			return nil
		}
	}
	if id := Parse(path); id.Subscription() != "" || len(id) > 0 && id[:1].Is("Microsoft.Management/managementGroups") {
		return id
	}
	return nil
}

const (
	maxID      = 2048
	maxSegment = 260
)

// PlainSegment reports whether a name can stand between two slashes of a path without escaping.
func PlainSegment(name string) bool {
	unfit := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.()", r)
	}
	return len(name) <= maxSegment && strings.Trim(name, ".") != "" && !strings.ContainsFunc(name, unfit)
}

// New returns the id of a resource in a group. resourceType is like Microsoft.Network/virtualNetworks.
func New(subscription, group, resourceType, name string) ID {
	return Parse(strings.Join([]string{"subscriptions", subscription, "resourceGroups", group, "providers", resourceType, name}, "/"))
}

// String rebuilds the id from its parts, so its fixed words are canonical.
func (id ID) String() string {
	segments := make([]string, 1, usualSegments)
	for _, level := range id {
		if level.Provider != "" {
			segments = append(segments, "providers", level.Provider)
		}
		segments = append(segments, level.Type, level.Name)
	}
	return strings.Join(segments, "/")
}

// Name returns the name at the level of the given type, or "" if it is absent or masked.
func (id ID) Name(resourceType string) string {
	for _, level := range id {
		if level.Is(resourceType) && fact.Whole(level.Name) {
			return level.Name
		}
	}
	return ""
}

// Subscription returns the subscription's GUID in lower case, or "".
func (id ID) Subscription() string {
	if len(id) == 0 || !id[0].Is("subscriptions") || len(id[0].Name) != len("00000000-0000-0000-0000-000000000000") {
		return ""
	}
	if name := strings.ToLower(id[0].Name); isGUID(name) {
		return name
	}
	return ""
}

// Group returns the resource group's name, or "".
func (id ID) Group() string { return id.Name("resourceGroups") }

// Last returns the level of the resource itself, which is zero for an empty id.
func (id ID) Last() Level {
	if len(id) == 0 {
		return Level{}
	}
	return id[len(id)-1]
}

// Parent returns the id without its last level.
func (id ID) Parent() ID { return id[:max(0, len(id)-1)] }

// Type returns the whole type, such as Microsoft.Network/virtualNetworks/subnets.
// Above any provider it is subscriptions or resourceGroups.
func (id ID) Type() string {
	whole, inProvider := "", false
	for _, level := range id {
		switch {
		case level.Provider != "":
			whole, inProvider = level.Provider+"/"+level.Type, true
		case inProvider:
			whole += "/" + level.Type
		default:
			whole = level.Type
		}
	}
	return whole
}

// Is reports whether the id has the given whole type.
func (id ID) Is(resourceType string) bool { return strings.EqualFold(id.Type(), resourceType) }

// Equal reports whether two ids name one resource. Azure ignores case.
func (id ID) Equal(other ID) bool { return strings.EqualFold(id.String(), other.String()) }

// Contains reports whether other is this resource or lies below it. The empty id contains all.
func (id ID) Contains(other ID) bool { return len(id) <= len(other) && id.Equal(other[:len(id)]) }
