apiVersion: apps/v1
kind: Deployment
metadata:
  name: fares
spec:
  selector:
    matchLabels: {app: fares}
  template:
    metadata:
      labels: {app: fares}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: fares
          image: example/fares:1.0
          command: [java, -jar, /app.jar]
