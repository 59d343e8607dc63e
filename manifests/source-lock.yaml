# Pins each outside input by URL and sha256. `fleetproof lock` adds entries, and keeps comments.
apiVersion: fleetproof/v1
kind: SourceLock
sources:
  # projectsveltos/sveltos at commit 8f79fcbbc939b3c31549f2b304291ba8bfd90f2d
  - name: sveltos
    url: https://raw.githubusercontent.com/projectsveltos/sveltos/v1.12.0/manifest/manifest.yaml
    digest: sha256:7ce065d86662c9cc431c07021d5b1cbe812b00f7ddde57dc465a44b03f5a7280
  - name: sveltos-agents-in-management
    url: https://raw.githubusercontent.com/projectsveltos/sveltos/v1.12.0/manifest/agents_in_mgmt_cluster_manifest.yaml
    digest: sha256:87eaab3258e055eadf8e1404eec86bd94993f77e6a3df7fa65e5d241e30f3d3c
  # argoproj/argo-cd at commit 1801122b4391cad4961301f787006dc9a88c2dd3
  - name: argocd
    url: https://raw.githubusercontent.com/argoproj/argo-cd/v3.4.3/manifests/core-install.yaml
    digest: sha256:77814b42f755e2998e51dc592d9b2034726690b74717cda9ea45e09adb451f1d
  # kyverno/kyverno, branch gh-pages, at commit 58722fa49af6976cc9ce57d5e9c1d9924dcb7daf
  - name: kyverno
    repository: https://kyverno.github.io/kyverno
    chart: kyverno
    version: 3.8.1
    url: https://kyverno.github.io/kyverno/kyverno-3.8.1.tgz
    digest: sha256:a33f35b83b6991daf6a1b1cf995becbe369747fcd84411d5089d55a40ee4ae0d
