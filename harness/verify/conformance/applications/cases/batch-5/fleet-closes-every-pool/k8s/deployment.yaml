apiVersion: apps/v1
kind: Deployment
metadata:
  name: fleet
spec:
  selector:
    matchLabels: {app: fleet}
  template:
    metadata:
      labels: {app: fleet}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: fleet
          image: example/fleet:1.0
          command: [java, -jar, /app.jar]
