apiVersion: apps/v1
kind: Deployment
metadata:
  name: rents
spec:
  selector:
    matchLabels: {app: rents}
  template:
    metadata:
      labels: {app: rents}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: rents
          image: example/rents:1.0
          command: [java, -jar, /app.jar]
