apiVersion: apps/v1
kind: Deployment
metadata:
  name: seals
spec:
  selector:
    matchLabels: {app: seals}
  template:
    metadata:
      labels: {app: seals}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: seals
          image: example/seals:1.0
          command: [java, -jar, /app.jar]
