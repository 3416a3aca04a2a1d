apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: stores-serve-quotidian-only
spec:
  podSelector:
    matchExpressions:
      - key: app.kubernetes.io/name
        operator: In
        values: [mongodb, redis]
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: quotidian
