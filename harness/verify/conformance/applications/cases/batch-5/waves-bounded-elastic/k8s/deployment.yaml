apiVersion: apps/v1
kind: Deployment
metadata:
  name: waves
spec:
  selector:
    matchLabels: {app: waves}
  template:
    metadata:
      labels: {app: waves}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: waves
          image: example/waves:1.0
          command: [java, -jar, /app.jar]
