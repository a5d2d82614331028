package app_test

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/aksdoctor/aksdoctor/diagnose"
	"github.com/aksdoctor/aksdoctor/internal/app"
)

const (
	unauthorized = "error: You must be logged in to the server (Unauthorized)"
	expired      = "Unable to connect to the server: x509: certificate has expired or is not yet valid"
	pending      = "Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress"
	prodHost     = "tern-prod-4k8w2p6q.hcp.uksouth.azmk8s.io"
	secretToken  = "tern-0123456789-secret"
	sandbox      = "5d3f8a12-7b64-4c09-9e21-8a6c0d4f7b35"
	harbor       = "b81c6e40-2f97-4a53-8d16-3e5a9c7d0f24"
)

func kubeconfig(t *testing.T, current string) string {
	t.Helper()
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		t.Fatal(err)
	}
	old := &x509.Certificate{SerialNumber: big.NewInt(1), NotAfter: time.Date(2021, 3, 4, 5, 6, 0, 0, time.UTC)}
	der, err := x509.CreateCertificate(rand.Reader, old, old, public, private)
	if err != nil {
		t.Fatal(err)
	}
	certificate := base64.StdEncoding.EncodeToString(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}))
	var contexts, clusters, users []string
	for _, c := range [][4]string{
		{"dev", "https://tern-dev-1a2b3c4d.hcp.uksouth.azmk8s.io:443", "clusterUser_rg_tern_dev", "token: " + secretToken},
		{"prod", "https://" + prodHost + ":443", "clusterUser_rg-prod_prod", "token: " + secretToken},
		{"old", "https://tern-old-9z8y7x6w.hcp.uksouth.azmk8s.io:443", "clusterAdmin_rg-old_old", "client-certificate-data: " + certificate},
		{"tunnel", "https://127.0.0.1:6443", "clusterUser_rg-far_far", "token: " + secretToken},
		{"default", "https://127.0.0.1:6443", "default", "token: " + secretToken},
		{"port", "https://127.0.0.1:7443", "port", "token: " + secretToken},
	} {
		contexts = append(contexts, fmt.Sprintf("{name: %s, context: {cluster: %[1]s, user: %s, namespace: shop}}", c[0], c[2]))
		clusters = append(clusters, fmt.Sprintf("{name: %s, cluster: {server: '%s'}}", c[0], c[1]))
		users = append(users, fmt.Sprintf("{name: %s, user: {%s}}", c[2], c[3]))
	}
	return fmt.Sprintf("current-context: %s\ncontexts: [%s]\nclusters: [%s]\nusers: [%s]\n",
		current, strings.Join(contexts, ", "), strings.Join(clusters, ", "), strings.Join(users, ", "))
}

func TestSurroundings(t *testing.T) {
	const provider = "Error: Unauthorized\n\n  with kubernetes_namespace.a,\n  on main.tf line 1, in resource \"kubernetes_namespace\" \"a\":\n   1: resource \"kubernetes_namespace\" \"a\" {\n"
	const noSubscription = "Error: `subscription_id` is a required provider property when performing a plan/apply operation"
	const quota = "ERROR: (QuotaExceeded) Operation could not be completed as it results in exceeding approved Total Regional Cores quota."
	for _, c := range []struct {
		name, log, command, current, source string
		opts                                app.Options
		// has and lacks are parts of the JSON report, with bars between them.
		has, lacks string
	}{
		{name: "a group with underscores", log: unauthorized, command: "kubectl get pods", has: "rg_tern ", lacks: "Assumed|CLUSTER_NAME"},
		{name: "the command's context", log: unauthorized, command: "kubectl --context=prod get pods", has: "rg-prod", lacks: "rg_tern"},
		{name: "a pipe is an assumption", log: unauthorized, has: "rg_tern |Assumed to be about context dev"},
		{name: "an assumption that changes nothing is not told", log: "Error: repo tern not found", command: "make", lacks: "Assumed"},
		{name: "our own flag is no assumption", log: unauthorized, opts: app.Options{KubeContext: "prod"}, has: "rg-prod", lacks: "Assumed"},
		{name: "a risky fix takes no assumption", log: expired, has: `CLUSTER_NAME|"possible"`, lacks: "--resource-group rg_tern"},
		{name: "a host in the log", log: "Unable to connect to the server: dial tcp: lookup " + prodHost + ": no such host", has: "rg-prod", lacks: "rg_tern|Assumed to be about"},
		{name: "another host", log: "Unable to connect to the server: dial tcp: lookup a-b.hcp.eastus.azmk8s.io: no such host", has: "CLUSTER_NAME", lacks: "rg_tern"},
		{name: "another port", log: `Error: Kubernetes cluster unreachable: Get "https://10.0.0.4:6443/version": x509: certificate signed by unknown authority`, lacks: "rg_tern|az aks"},
		{name: "a CI job's log", log: "##[error]" + unauthorized, has: "CLUSTER_NAME", lacks: "rg_tern"},
		{name: "an event in a CI job's log", log: "::error::failed\nWarning  FailedScheduling  3s  default-scheduler  0/3 nodes are available: 3 Too many pods.", has: "pod-unschedulable", lacks: "rg_tern"},
		{name: "a provider has its own settings", log: provider, command: "terraform apply", has: "provider-unauthorized", lacks: "rg_tern"},
		{name: "a kubeconfig changed since", log: unauthorized, command: "kubectl get pods", opts: app.Options{Command: app.Command{Ended: time.Now().Add(-time.Hour)}}, has: "Assumed"},
		{name: "--cluster", log: unauthorized, current: "default", opts: app.Options{Cluster: "rg-pier/pier"}, has: "rg-pier", lacks: "Assumed"},
		{name: "--cluster without its group", log: unauthorized, opts: app.Options{Cluster: "prod"}, has: "rg-prod", lacks: "rg_tern"},
		{name: "az's flags", log: "ERROR: (AllocationFailed) Allocation failed.", command: "az aks nodepool scale -n apps --cluster-name=pier -g rg-pier", has: `"cluster_name":"pier"|"node_pool":"apps"|rg-pier`},
		{name: "a release and the context's namespace", log: pending, command: "helm upgrade web .", has: "helm history web --namespace shop", lacks: "--kube-context"},
		{name: "a fix goes to the command's context", log: pending, command: "helm upgrade web . --kube-context prod -n pier", has: "helm history web --namespace pier --kube-context prod"},
		{name: "an object on the command line", log: "error: timed out waiting for the condition", command: "kubectl rollout status deploy/web", has: `"kind":"Deployment","namespace":"shop","name":"web"`},
		{name: "a certificate's date", log: "Unable to connect to the server: remote error: tls: expired certificate", command: "kubectl get pods", current: "old", has: `expired on 4 Mar 2021|"confirmed"`},
		{name: "a tunnel is AKS", log: expired, command: "kubectl get pods", current: "tunnel", has: "rotate-certs|rg-far"},
		{name: "k3s is not", log: expired, command: "kubectl get pods", current: "default", has: "Context default is not an AKS cluster", lacks: "az aks"},
		{name: "a bare port is unknown", log: expired, command: "kubectl get pods", current: "port", has: `rotate-certs|"possible"`},
		{name: "an Azure error ignores the context", log: `Error: Code="RoleAssignmentExists"`, current: "default", has: "role-assignment-exists", lacks: "Assumed"},
		{name: "the log's words beat an assumption", log: "$ az aks get-credentials\n" + unauthorized, current: "default", has: "kubelogin", lacks: "Assumed"},
		{name: "the context beats the log's words", log: "works on minikube\n" + unauthorized, command: "kubectl get pods", has: "rg_tern "},
		{name: "advice for any cluster stays", log: pending, command: "helm upgrade web .", current: "default", has: "helm rollback web"},
		{name: "an error stays an error", log: provider, command: "terraform apply", source: `module "a" { source = "terraform-aws-modules/eks/aws" }`, has: `"verdict":"failed"|other-platform`, lacks: "kubelogin"},
		{name: "two kinds of cluster say nothing", log: provider, command: "terraform apply", source: "data \"aws_eks_cluster\" \"a\" {}\ndata \"azurerm_kubernetes_cluster\" \"a\" {}", has: "kubelogin"},
		{name: "a virtual machine", log: quota, command: "az vm create -n jump", has: "az quota update", lacks: "--node-|surge"},
		{name: "no edit of a node pool for a scale set", log: "Error: creating Linux Virtual Machine Scale Set: SkuNotAvailable: The requested VM size for resource 'a' is currently not available in location 'uksouth'.", has: "list-skus", lacks: "azurerm_kubernetes"},
		{name: "a sign-in for another service", log: "ERROR: Please run 'az login' to setup account.", command: "az webapp list", has: `"cause_id":"no-session"`},
		{name: "az's default", log: noSubscription, has: "ARM_SUBSCRIPTION_ID=" + sandbox + "|Assumed to be in subscription Sandbox"},
		{name: "--subscription", log: noSubscription, opts: app.Options{Subscription: harbor}, has: "ARM_SUBSCRIPTION_ID=" + harbor, lacks: "Assumed"},
		{name: "az's own --subscription", log: quota, command: "az aks create --subscription harbor", has: harbor, lacks: sandbox},
	} {
		t.Run(c.name, func(t *testing.T) {
			home := t.TempDir()
			if c.current == "" {
				c.current = "dev"
			}
			for name, text := range map[string]string{
				".kube/config": kubeconfig(t, c.current), "main.tf": c.source,
				".azure/azureProfile.json": fmt.Sprintf(`{"subscriptions": [{"id": %q, "name": "Sandbox", "isDefault": true}, {"id": %q, "name": "Harbor"}]}`, sandbox, harbor),
			} {
				name = filepath.Join(home, name)
				if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
					t.Fatal(err)
				}
				if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			c.opts.Command.Args, c.opts.Command.Dir, c.opts.Command.Env = strings.Fields(c.command), home, []string{"HOME=" + home}
			report, err := c.opts.Diagnose(t.Context(), diagnose.Input{Source: "log", Reader: strings.NewReader(c.log + "\n")})
			if err != nil {
				t.Fatal(err)
			}
			data, err := json.Marshal(report)
			if err != nil {
				t.Fatal(err)
			}
			for part := range strings.SplitSeq(c.has, "|") {
				if !strings.Contains(string(data), part) {
					t.Errorf("the report lacks %q:\n%s", part, data)
				}
			}
			for part := range strings.SplitSeq(c.lacks+"|"+secretToken, "|") {
				if part != "" && strings.Contains(string(data), part) {
					t.Errorf("the report has %q:\n%s", part, data)
				}
			}
		})
	}
}

// A provider that talks to a cluster signs in through its own exec block, whatever azurerm's variables say.
func TestARMVariablesAreNotBlamedForAClusterProvider(t *testing.T) {
	for resource, want := range map[string]bool{
		"azurerm_resource_group": true, "kubernetes_namespace": false, "helm_release": false, "kubectl_manifest": false, "flux_bootstrap_git": false,
	} {
		home := t.TempDir()
		opts := app.Options{Command: app.Command{Args: []string{"terraform", "apply"}, Dir: home, Env: []string{"HOME=" + home, "ARM_CLIENT_ID=a"}}}
		log := "Error: ERROR: Please run 'az login' to setup account.\n\n  with " + resource + ".a,\n  on main.tf line 1:\n"
		report, err := opts.Diagnose(t.Context(), diagnose.Input{Source: "log", Reader: strings.NewReader(log)})
		if err != nil {
			t.Fatal(err)
		}
		if data, err := json.Marshal(report); err != nil || strings.Contains(string(data), "ARM_CLIENT_ID, but lacked") != want {
			t.Errorf("%s: want blame %t (%v):\n%s", resource, want, err, data)
		}
	}
}
