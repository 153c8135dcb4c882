apiVersion: apps/v1
kind: Deployment
metadata:
  name: traces
spec:
  selector:
    matchLabels: {app: traces}
  template:
    metadata:
      labels: {app: traces}
    spec:
      terminationGracePeriodSeconds: 5
      containers:
        - name: traces
          image: example/traces:1.0
          command: [java, -jar, /app.jar]
