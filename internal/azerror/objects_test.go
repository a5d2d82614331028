package azerror

import (
	"slices"
	"strings"
	"testing"

	"github.com/aksdoctor/aksdoctor/internal/fact"
	"github.com/aksdoctor/aksdoctor/internal/logscan"
)

// errorsIn scans a log, short or long, and parses what it marks as errors.
func errorsIn(t *testing.T, log string, long bool) (errs []*Error) {
	t.Helper()
	if long {
		log = strings.Repeat(strings.Repeat("x", 999)+"\n", 300) + log
	}
	s := logscan.New(nil, func(r logscan.Record) {
		if r.IsError {
			errs = append(errs, Parse(r)...)
		}
	})
	if _, err := s.Write([]byte(log)); err != nil {
		t.Fatal(err)
	}
	if _, err := s.Close(); err != nil {
		t.Fatal(err)
	}
	return errs
}

func TestTheObjectOfAnError(t *testing.T) {
	const pods = "NAME   READY   STATUS   RESTARTS   AGE\n"
	const helmError = "Error: context deadline exceeded\n\n  with helm_release.a,\n  on main.tf line 1, in resource \"helm_release\" \"a\":\n"
	// Each value is "kind/namespace/name release".
	for log, want := range map[string]string{
		"3s  Warning  BackOff  pod/web-0  Back-off":                                                                                          "Pod//web-0 ",
		"shop  2m (x3 over 9m)  Warning  ProvisioningFailed  PersistentVolumeClaim/data  no":                                                 "PersistentVolumeClaim/shop/data ",
		"Name:   web\nNamespace:  shop\nType:  LoadBalancer\nTargetPort:  80/TCP\nEvents:\n  Warning  Odd  3s  service-controller  a/b":      "Service/shop/web ",
		"Name:   web\nNamespace:  shop\nNode:  a\nEvents:  <none>\n$ cat other\nEvents:\n  Warning  Odd  3s  kubelet  no":                    "// ",
		"- involvedObject:\n    kind: Pod\n    name: a\n    namespace: b\n  message: no\n  metadata:\n    name: a.1\n  type: Warning":        "Pod/b/a ",
		`{"involvedObject":{"kind":"Node","name":"n1"},"message":"no","type":"Warning","reason":"Odd"}`:                                      "Node//n1 ",
		pods + "web-0   1/1   Running   0   9d\nweb-1   0/1   Init:CrashLoopBackOff   4 (2m ago)   3m":                                       "Pod//web-1 ",
		"shop   pod/web-1   0/1   ImagePullBackOff   0   3m":                                                                                 "Pod/shop/web-1 ",
		pods + "new-0   0/1   Pending   0   4s\ndone-0   0/1   Completed   0   4d\nold-0   0/1   Pending   0   1h4m":                         "Pod//old-0 ",
		"aks-a-1   NotReady,SchedulingDisabled   <none>   3d   v1.33.2":                                                                      "Node//aks-a-1 ",
		"web   LoadBalancer   10.0.3.4   <pending>   80:31000/TCP   22m":                                                                     "Service//web ",
		"NAME   STATUS   VOLUME   CAPACITY   AGE\ndata   Pending      managed-csi   12m":                                                     "PersistentVolumeClaim//data ",
		"NAME\tNAMESPACE\tREVISION\tUPDATED\tSTATUS\tCHART\nweb \tshop\t4\t2026-03-04 05:06:07.1 +0000 UTC\tpending-upgrade\tweb-1.0.0":      "/shop/ web",
		"Waiting for deployment \"web\" rollout to finish: 0 of 2 updated...\nerror: timed out waiting for the condition":                    "Deployment//web ",
		"$ kubectl -n shop rollout status sts/db --timeout 1m\nerror: timed out waiting for the condition":                                   "StatefulSet/shop/db ",
		"$ kubectl get pod a -n shop\n$ ./other\nerror: no":                                                                                  "// ",
		"+ kubectl rollout status deploy web --namespace=shop\nerror: deployment \"web\" exceeded its progress deadline":                     "Deployment/shop/web ",
		`error: unable to drain node "aks-a-1", aborting`:                                                                                    "Node//aks-a-1 ",
		`error: error when evicting pods/"db-0" -n "shop": global timeout reached`:                                                           "Pod/shop/db-0 ",
		`Error from server (NotFound): deployments.apps "web" not found`:                                                                     "Deployment//web ",
		`Error: Deployment.apps "web" is invalid: spec.selector: field is immutable`:                                                         "Deployment//web ",
		"$ kubectl get nodes -n shop\nError from server: nodes is forbidden: User \"a\" cannot list resource \"nodes\" at the cluster scope": "// ",
		"[pod/web-0/app] ERROR no": "Pod//web-0 ",
		"Release \"web\" does not exist. Installing it now.\nError: resource Deployment/shop/api not ready. status: InProgress":                "Deployment/shop/api web",
		"$ helm upgrade --install -f v.yaml web ./chart \\\n  -n shop --wait\nError: UPGRADE FAILED: context deadline exceeded":                "/shop/ web",
		"$ helm upgrade --install --kube-token abc123 web ./chart\nError: UPGRADE FAILED: context deadline exceeded":                           "// web",
		"$ helm install --ca-file ca.pem web ./chart\nError: INSTALLATION FAILED: context deadline exceeded":                                   "// web",
		"$ kubectl --as admin get pod --token abc123 web -n shop\nerror: no":                                                                   "Pod/shop/web ",
		"$ kubectl logs -f -p web app\nerror: no":                                                                                              "Pod//web ",
		"$ kubectl delete --dry-run pod web\nerror: no":                                                                                        "Pod//web ",
		"$ helm upgrade $NAME ./chart -n $NS\nError: UPGRADE FAILED: context deadline exceeded":                                                "// ",
		"Error: UPGRADE FAILED: release web failed, and has been rolled back":                                                                  "// web",
		"helm_release.a: Modifying... [id=web]\n" + helmError:                                                                                  "// web",
		"Warning: Helm release \"web\" was created but has a failed status.\n\n  with helm_release.a,\n  on main.tf line 1:\n\n\n" + helmError: "// web",
		"  # helm_release.a will be created\n  + resource \"helm_release\" \"a\" {\n      + name      = \"web\"\n      + namespace = \"shop\"\n" +
			"      + set {\n          + name = \"x\"\n        }\n    }\n" + helmError: "/shop/ web",
	} {
		for _, long := range []bool{false, true} {
			errs := errorsIn(t, log+"\n", long)
			if len(errs) != 1 {
				t.Errorf("%d errors in (long: %t) %s", len(errs), long, log)
				continue
			}
			f := errs[0].Facts
			if got := f[fact.ObjectKind] + "/" + f[fact.Namespace] + "/" + f[fact.ObjectName] + " " + f[fact.HelmRelease]; got != want {
				t.Errorf("got %q, want %q, in (long: %t) %s", got, want, long, log)
			}
		}
	}
}

func TestWhatWasAskedFor(t *testing.T) {
	pool := fact.Set{fact.VMSize: "Standard_D4s_v5", fact.NodeCount: "3", fact.Zones: "1,2", fact.MaxPods: ""}
	for log, want := range map[string]fact.Set{
		"$ az aks nodepool add -s Standard_D4s_v5 --zones 1 2 --node-count=3 --max-pods $N\nERROR: (QuotaExceeded) no": pool,
		"  # azurerm_kubernetes_cluster.a will be updated\n      + id = (known after apply)\n      ~ default_node_pool {\n          + max_pods = (known after apply)\n" +
			"          ~ node_count = 1 -> 3\n            vm_size = \"Standard_D4s_v5\"\n          ~ zones = [\n                \"1\",\n              + \"2\",\n              - \"3\",\n            ]\n" +
			"Error: no\n\n  with azurerm_kubernetes_cluster.a,\n  on main.tf line 1:": pool,
		"Name:  web-0\nService Account:  web\nContainers:\n      AZURE_CLIENT_ID:  " + guid + "\nEvents:\n  Warning  FailedMount  3s  kubelet  no": {fact.ServiceAccount: "web", fact.WorkloadClientID: guid},
	} {
		got := errorsIn(t, log+"\n", false)[0].Facts
		for name, value := range want {
			if got[name] != value {
				t.Errorf("%s is %q, want %q, in %s", name, got[name], value, log)
			}
		}
	}
}

func TestARowsStatusIsItsCode(t *testing.T) {
	if got := errorsIn(t, "web-1   0/1   Init:OOMKilled   4   3m\n", false)[0].Codes; !slices.Equal(got, []string{"OOMKilled"}) {
		t.Errorf("codes %q", got)
	}
}

func TestWhereTheClientRunsAndWhatItCalled(t *testing.T) {
	// Each value is "client_place api_port".
	for log, want := range map[string]string{
		"Error: no":                                   " ",
		"$ az login\nERROR: no":                       " ",
		"##[section]Start\nError: no":                 "pipeline ",
		"##[section]Start\n[pod/web-0/app] ERROR no":  "pod ",
		"dana@laptop:~$ kubectl logs web-0\nERROR no": "pod ",
		"dana@laptop:~$ kubectl logs web-0\nUnable to connect to the server: EOF":              "workstation ",
		`ERROR: cannot open C:\Users\dana\.azure`:                                              "workstation ",
		"Warning  Failed  3s  kubelet  Error: no":                                              "node ",
		"dana@laptop:~$ kubectl events\n3s  Warning  Odd  service/web  no":                     " ",
		`Error: Get "https://10.0.0.1:443/api?timeout=32s": EOF`:                               "pod 443",
		`Error: Get "https://h.example.com/version": proxyconnect tcp: dial tcp 10.1.1.1:3128`: " 443",
		"The connection to the server 10.1.0.5:8443 was refused":                               " 8443",
		"Unable to connect to the server: proxyconnect tcp: dial tcp 10.1.1.1:3128":            " ",
		"Error: dial tcp 10.1.1.1:5432: i/o timeout":                                           " ",
		"running at https://10.1.1.1:6443\nUnable to connect to the server: EOF":               " 6443",
	} {
		f := errorsIn(t, log+"\n", false)[0].Facts
		if got := f[fact.ClientPlace] + " " + f[fact.APIPort]; got != want {
			t.Errorf("got %q, want %q, in %s", got, want, log)
		}
	}
}

func TestTheOutputOfKubectlLogsIsThePods(t *testing.T) {
	from := Source{Args: []string{"kubectl", "logs", "web-0"}}
	for text, want := range map[string]string{"ERROR no": "pod", "Error from server (NotFound): no": ""} {
		if got := ParseFrom(logscan.Record{Text: text}, from)[0].Facts[fact.ClientPlace]; got != want {
			t.Errorf("%q ran in %q, want %q", text, got, want)
		}
	}
}

func TestALoginServerMayHaveAHash(t *testing.T) {
	f := parse(`Failed to pull image "crtern-a1b2c3d4e5f6g7h8.azurecr.io/api:1"`)[0].Facts
	if f[fact.RegistryName] != "crtern" || f[fact.RegistryHost] != "crtern-a1b2c3d4e5f6g7h8.azurecr.io" {
		t.Errorf("facts %v", f)
	}
}
