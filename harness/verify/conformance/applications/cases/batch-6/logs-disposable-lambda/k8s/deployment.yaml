apiVersion: apps/v1
kind: Deployment
metadata:
  name: logs
spec:
  selector:
    matchLabels: {app: logs}
  template:
    metadata:
      labels: {app: logs}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: logs
          image: example/logs:1.0
          command: [java, -jar, /app.jar]
