apiVersion: apps/v1
kind: Deployment
metadata:
  name: herds
spec:
  selector:
    matchLabels: {app: herds}
  template:
    metadata:
      labels: {app: herds}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: herds
          image: example/herds:1.0
          command: [java, -jar, /app.jar]
