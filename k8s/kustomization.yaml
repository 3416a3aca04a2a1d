# kubectl apply -k k8s
# The manifests live in base/, because an overlay may not refer to a folder that contains it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - base
