apiVersion: v1
kind: Service
metadata:
  name: quotidian
  labels:
    app.kubernetes.io/name: quotidian
spec:
  selector:
    app.kubernetes.io/name: quotidian
  ports:
    - name: http
      port: 80
      targetPort: http
