apiVersion: apps/v1
kind: Deployment
metadata:
  name: fines
spec:
  selector:
    matchLabels: {app: fines}
  template:
    metadata:
      labels: {app: fines}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: fines
          image: example/fines:1.0
          command: [java, -jar, /app.jar]
