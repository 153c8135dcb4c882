apiVersion: apps/v1
kind: Deployment
metadata:
  name: lots
spec:
  selector:
    matchLabels: {app: lots}
  template:
    metadata:
      labels: {app: lots}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: lots
          image: example/lots:1.0
          command: [java, -jar, /app.jar]
