package local

import (
	"cmp"
	"slices"
	"strings"

	"github.com/aksdoctor/aksdoctor/internal/armid"
	"github.com/aksdoctor/aksdoctor/internal/azprofile"
	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/kubeconfig"
	"github.com/aksdoctor/aksdoctor/internal/near"
	"github.com/aksdoctor/aksdoctor/internal/probe"
)

func init() {
	declare("the subscription in use", []string{fact.SubscriptionID}, (*surroundings).subscription)
	declare("the subscription's tenant in az's profile", []string{fact.TenantID}, (*surroundings).tenant, fact.SubscriptionID)
	declare("az's defaults", []string{fact.AzDefault, fact.AzSubscription, fact.AzCloud, fact.MeantSubscription}, (*surroundings).azDefaults)
}

func (s *surroundings) ranAz() bool { return s.Command.Program() == "az" }

// usedProfile says whether what printed the error went by az's profile as it is now.
func (s *surroundings) usedProfile(in fact.Set) certainty {
	switch {
	case s.ranAz() && s.Ended.IsZero():
		return yes
	case s.isFromElsewhere(in), isAboutACluster(in), in[fact.NamedPlatform] == fact.OnOther:
		return no
	}
	return maybe
}

// known finds a subscription by its id or its name, as az does.
func (s *surroundings) known(nameOrID string) azprofile.Subscription {
	for _, sub := range s.profile().Subscriptions {
		if strings.EqualFold(sub.ID, nameOrID) || strings.EqualFold(sub.Name, nameOrID) {
			return sub
		}
	}
	return azprofile.Subscription{ID: armid.GUID(nameOrID)}
}

// subscriptionFlag is the one on az's command line.
func (s *surroundings) subscriptionFlag() string {
	if !s.ranAz() {
		return ""
	}
	return kubeconfig.Flag(s.Args, "--subscription")
}

func (s *surroundings) subscription(in fact.Set, out *probe.Answer) {
	if flag := s.subscriptionFlag(); flag != "" {
		out.Set(fact.SubscriptionID, s.known(flag).ID)
		return
	}
	if out.Set(fact.SubscriptionID, cmp.Or(s.flaggedFor(in).Subscription, armid.GUID(s.Subscription))); out.Facts[fact.SubscriptionID] != "" {
		return
	}
	used := s.usedProfile(in)
	if out.Assumed = used == maybe; used == no || out.Assumed && s.AzureIsAsked {
		return
	}
	sub, whose := s.profile().Find(""), "az's default"
	if id := s.Command.Getenv("ARM_SUBSCRIPTION_ID"); id != "" && in[fact.Tool] == "terraform" {
		sub, whose = s.known(id), "ARM_SUBSCRIPTION_ID"
	}
	if out.Set(fact.SubscriptionID, sub.ID); out.Assumed && sub.ID != "" {
		out.Remark("Assumed to be in subscription %s, from %s (else: aksdoctor --subscription).", cmp.Or(sub.Name, sub.ID), whose)
	}
}

func (s *surroundings) tenant(in fact.Set, out *probe.Answer) {
	if id := in[fact.SubscriptionID]; id != "" && !s.AzureIsAsked {
		out.Set(fact.TenantID, s.profile().Find(strings.ToLower(id)).TenantID)
	}
}

func (s *surroundings) azDefaults(in fact.Set, out *probe.Answer) {
	used := s.usedProfile(in)
	if used == no || in[fact.Tool] != "az" && in[fact.AskedSubscription] == "" {
		return
	}
	out.Assumed = used == maybe
	current, all := s.profile().Find(""), s.profile().Subscriptions
	if len(all) == 0 {
		return
	}
	if cloud := s.profile().Cloud; cloud != "AzureCloud" {
		out.Tell(fact.AzCloud, cloud, "az is set to the cloud %s.", cloud)
	} else {
		out.Set(fact.AzCloud, cloud)
	}
	if asked := in[fact.AskedSubscription]; asked != "" {
		s.findNearSubscription(asked, out)
		return
	}
	if current.ID == "" || s.subscriptionFlag() != "" || !strings.EqualFold(cmp.Or(in[fact.SubscriptionID], current.ID), current.ID) {
		return // the default was not used
	}
	out.Set(fact.AzSubscription, current.Name)
	others := slices.DeleteFunc(slices.Clone(all), func(sub azprofile.Subscription) bool { return sub.ID == current.ID })
	switch meant, proof := s.meantSubscription(in); {
	case meant.ID != "" && meant.ID != current.ID:
		out.Set(fact.MeantSubscription, meant.ID)
		out.Tell(fact.AzDefault, "wrong", "az's default subscription is %s, but %s %s.", current.Name, proof, cmp.Or(meant.Name, meant.ID))
	case meant.ID != "", len(others) == 0:
		out.Set(fact.AzDefault, "right")
	default:
		out.Tell(fact.AzDefault, "in_doubt", "az's default subscription is %s. It also knows %s.", current.Name, listed(namesOf(others)))
		if len(others) == 1 {
			out.Set(fact.MeantSubscription, others[0].ID)
		}
	}
	if out.Assumed && len(out.Observations) > 0 {
		out.Remark("Assumed to have been run on this machine, without --subscription.")
	}
}

// meantSubscription returns the subscription of the cluster or the group in the error, if something here shows it.
func (s *surroundings) meantSubscription(in fact.Set) (_ azprofile.Subscription, proof string) {
	if id := cmp.Or(s.flaggedFor(in).Subscription, s.Subscription); id != "" {
		return s.known(id), "you named"
	}
	group := cmp.Or(in[fact.ClusterResourceGroup], in[fact.ResourceGroup])
	for _, c := range s.clusters() {
		if c.group == "" || !strings.EqualFold(c.group, group) || !strings.EqualFold(cmp.Or(in[fact.ClusterName], c.name), c.name) {
			continue
		}
		// az ends a cluster's default DNS prefix with six digits of the subscription, and AKS adds a random part.
		label, _, _ := strings.Cut(c.host(), ".")
		prefix := label[:max(0, strings.LastIndexByte(label, '-'))]
		for _, sub := range s.profile().Subscriptions {
			if strings.HasSuffix(prefix, "-"+sub.ID[:6]) {
				return sub, "the server of context " + c.Name + " shows that it is in"
			}
		}
	}
	return azprofile.Subscription{}, ""
}

func (s *surroundings) findNearSubscription(asked string, out *probe.Answer) {
	all := s.profile().Subscriptions
	if slices.ContainsFunc(all, func(sub azprofile.Subscription) bool { return sub == s.known(asked) }) {
		return
	}
	candidates := namesOf(all)
	for _, sub := range all {
		candidates = append(candidates, sub.ID)
	}
	if meant := near.Miss(asked, candidates); meant != "" {
		sub := s.known(meant)
		out.Assumed = true // a like name is no proof
		out.Tell(fact.MeantSubscription, sub.ID, "This machine's az knows the subscription %s (%s).", sub.Name, sub.ID)
	}
}

func namesOf(all []azprofile.Subscription) []string {
	var names []string
	for _, sub := range all {
		names = append(names, sub.Name)
	}
	return names
}
