apiVersion: apps/v1
kind: Deployment
metadata:
  name: passes
spec:
  selector:
    matchLabels: {app: passes}
  template:
    metadata:
      labels: {app: passes}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: passes
          image: example/passes:1.0
          command: [java, -jar, /app.jar]
