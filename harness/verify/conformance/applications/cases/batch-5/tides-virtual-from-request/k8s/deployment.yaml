apiVersion: apps/v1
kind: Deployment
metadata:
  name: tides
spec:
  selector:
    matchLabels: {app: tides}
  template:
    metadata:
      labels: {app: tides}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: tides
          image: example/tides:1.0
          command: [java, -jar, /app.jar]
