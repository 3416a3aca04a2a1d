apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: quotidian
resources:
  - namespace.yaml
  - deployment.yaml
  - service.yaml
  - disruption-budget.yaml
  - autoscaler.yaml
images:
  # No image is published: build the Dockerfile, push it, and name it here with newName.
  - name: quotidian
    newTag: 1.0.0
# A generated name changes with the settings, so changing one rolls the pods.
configMapGenerator:
  - name: quotidian
    literals:
      - QUOTIDIAN_STORE=mongodb
      # Less than the volume at /tmp, or a larger backup would evict the pod.
      - QUOTIDIAN_MAX_RESTORE_SIZE=3G
      # Addresses that hold a password belong in the Secret, whose keys override these.
      - QUARKUS_MONGODB_CONNECTION_STRING=mongodb://mongodb:27017
      - QUARKUS_REDIS_HOSTS=redis://redis:6379
