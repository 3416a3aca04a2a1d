apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: quotidian
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: quotidian
