apiVersion: apps/v1
kind: Deployment
metadata:
  name: yards
spec:
  selector:
    matchLabels: {app: yards}
  template:
    metadata:
      labels: {app: yards}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: yards
          image: example/yards:1.0
          command: [java, -jar, /app.jar]
