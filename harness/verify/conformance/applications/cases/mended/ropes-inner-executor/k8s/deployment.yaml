apiVersion: apps/v1
kind: Deployment
metadata:
  name: ropes
spec:
  selector:
    matchLabels: {app: ropes}
  template:
    metadata:
      labels: {app: ropes}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: ropes
          image: example/ropes:1.0
          command: [java, -jar, /app.jar]
