apiVersion: apps/v1
kind: Deployment
metadata:
  name: docks
spec:
  selector:
    matchLabels: {app: docks}
  template:
    metadata:
      labels: {app: docks}
    spec:
      terminationGracePeriodSeconds: 6
      containers:
        - name: docks
          image: example/docks:1.0
          command: [java, -jar, /app.jar]
