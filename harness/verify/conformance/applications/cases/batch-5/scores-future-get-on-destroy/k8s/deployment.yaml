apiVersion: apps/v1
kind: Deployment
metadata:
  name: scores
spec:
  selector:
    matchLabels: {app: scores}
  template:
    metadata:
      labels: {app: scores}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: scores
          image: example/scores:1.0
          command: [java, -jar, /app.jar]
