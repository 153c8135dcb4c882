apiVersion: apps/v1
kind: Deployment
metadata:
  name: dues
spec:
  selector:
    matchLabels: {app: dues}
  template:
    metadata:
      labels: {app: dues}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: dues
          image: example/dues:1.0
          command: [java, -jar, /app.jar]
