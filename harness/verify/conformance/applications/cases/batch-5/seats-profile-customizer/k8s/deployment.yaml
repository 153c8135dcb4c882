apiVersion: apps/v1
kind: Deployment
metadata:
  name: seats
spec:
  selector:
    matchLabels: {app: seats}
  template:
    metadata:
      labels: {app: seats}
    spec:
      terminationGracePeriodSeconds: 20
      containers:
        - name: seats
          image: example/seats:1.0
          command: [java, -jar, /app.jar]
