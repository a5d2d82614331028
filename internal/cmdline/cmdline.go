// Package cmdline knows the programs whose failures aksdoctor explains, and how their arguments are laid out.
package cmdline

import (
	"slices"
	"strings"
)

// Programs lists them.
var Programs = []string{"terraform", "tofu", "terragrunt", "kubectl", "helm", "az"}

// IsTerraform reports whether the program is Terraform, or stands in for it.
func IsTerraform(program string) bool {
	return program == "terraform" || program == "tofu" || program == "terragrunt"
}

// Program returns a program's name without its folder or extension. The path may be another system's, since logs travel.
func Program(path string) string {
	if strings.Contains(path, "/") || strings.Contains(path, `\`) { // far quicker than the search from the end
		path = path[strings.LastIndexAny(path, `/\`)+1:]
	}
	return strings.TrimSuffix(strings.TrimSuffix(path, ".exe"), ".cmd")
}

// valueFlags take the next word. They are from the help of helm 4.2 and kubectl 1.34, for the commands that name
// a chart, a release or an object. A flag whose value is optional, such as --dry-run, takes it only after an equals sign.
var valueFlags = map[string][]string{
	"helm": strings.Fields(`-a --api-versions --app-version --burst-limit --ca-file --cascade --cert-file --color --colour --content-cache
		--description -d --destination --filter --history-max --key --key-file --keyring --kube-apiserver --kube-as-group --kube-as-user
		--kube-ca-file --kube-context --kube-tls-server-name --kube-token --kube-version --kubeconfig -l --labels --max --name-template
		-n --namespace -o --output --output-dir --passphrase-file --password --post-renderer --post-renderer-args --qps --registry-config
		--repo --repository-cache --repository-config --revision --set --set-file --set-json --set-literal --set-string -s --show-only
		--timeout --username -f --values --version`),
	"kubectl": strings.Fields(`--address --as --as-group --as-uid --cache-dir --certificate-authority --chunk-size --client-certificate
		--client-key --cluster -c --container --containers --context --current-replicas -e --env --field-manager --field-selector
		-f --filename --for --from --grace-period --keys --kubeconfig --kuberc -k --kustomize -L --label-columns --limit-bytes --limits
		--log-flush-frequency --max-log-requests -n --namespace -o --output --password -p --patch --patch-file --pod-running-timeout
		--pod-selector --prefix --profile --profile-output --raw --replicas --request-timeout --requests --resource-version --revision
		-l --selector -s --server --since --since-time --skip-wait-for-delete-timeout --sort-by --subresource --tail --template --timeout
		--tls-server-name --to-revision --token --type --user --username -v --v --vmodule`),
}

// logsSwitches take no value in kubectl logs, though they do elsewhere.
var logsSwitches = []string{"-f", "-p", "--prefix"}

// Read returns those arguments of kubectl or helm that are neither flags nor their values, and the namespace flag's value.
// It stops where another command begins.
func Read(program string, args []string) (words []string, namespace string) {
	for i := 0; i < len(args) && !slices.Contains([]string{"--", "|", "&&", "||", ";"}, args[i]); i++ {
		flag, value, joined := strings.Cut(args[i], "=")
		isSwitch := len(words) > 0 && words[0] == "logs" && slices.Contains(logsSwitches, flag)
		if !joined && !isSwitch && slices.Contains(valueFlags[program], flag) && i+1 < len(args) {
			i++
			value = args[i]
		}
		if flag == "-n" || flag == "--namespace" {
			namespace = strings.Trim(value, `"'`)
		} else if !strings.HasPrefix(flag, "-") {
			words = append(words, strings.Trim(args[i], `"'`))
		}
	}
	return words, namespace
}
