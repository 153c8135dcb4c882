apiVersion: apps/v1
kind: Deployment
metadata:
  name: lines
spec:
  selector:
    matchLabels: {app: lines}
  template:
    metadata:
      labels: {app: lines}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: lines
          image: example/lines:1.0
          command: [java, -jar, /app.jar]
