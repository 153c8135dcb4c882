apiVersion: apps/v1
kind: Deployment
metadata:
  name: zones
spec:
  selector:
    matchLabels: {app: zones}
  template:
    metadata:
      labels: {app: zones}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: zones
          image: example/zones:1.0
          command: [java, -jar, /app.jar]
