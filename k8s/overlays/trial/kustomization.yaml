# Quotidian with one MongoDB and one Redis beside it. For a trial: neither has a password or a spare.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: quotidian
resources:
  - ../../base
  - mongodb.yaml
  - redis.yaml
  - network-policy.yaml
