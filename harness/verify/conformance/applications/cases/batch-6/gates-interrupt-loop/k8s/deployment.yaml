apiVersion: apps/v1
kind: Deployment
metadata:
  name: gates
spec:
  selector:
    matchLabels: {app: gates}
  template:
    metadata:
      labels: {app: gates}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: gates
          image: example/gates:1.0
          command: [java, -jar, /app.jar]
