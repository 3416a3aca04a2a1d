apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: quotidian
resources:
  - ../../base
  - ingress.yaml
configMapGenerator:
  - name: quotidian
    behavior: merge
    literals:
      # The range of the ingress controller's pods. Without it, all visitors share one rate limit.
      - QUOTIDIAN_TRUSTED_PROXIES=10.0.0.0/8
