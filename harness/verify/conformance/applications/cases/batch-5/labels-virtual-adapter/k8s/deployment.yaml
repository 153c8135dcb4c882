apiVersion: apps/v1
kind: Deployment
metadata:
  name: labels
spec:
  selector:
    matchLabels: {app: labels}
  template:
    metadata:
      labels: {app: labels}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: labels
          image: example/labels:1.0
          command: [java, -jar, /app.jar]
