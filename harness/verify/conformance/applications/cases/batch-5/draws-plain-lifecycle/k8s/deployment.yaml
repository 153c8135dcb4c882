apiVersion: apps/v1
kind: Deployment
metadata:
  name: draws
spec:
  selector:
    matchLabels: {app: draws}
  template:
    metadata:
      labels: {app: draws}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: draws
          image: example/draws:1.0
          command: [java, -jar, /app.jar]
