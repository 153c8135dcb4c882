apiVersion: apps/v1
kind: Deployment
metadata:
  name: nudges
spec:
  selector:
    matchLabels: {app: nudges}
  template:
    metadata:
      labels: {app: nudges}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: nudges
          image: example/nudges:1.0
          command: [java, -jar, /app.jar]
