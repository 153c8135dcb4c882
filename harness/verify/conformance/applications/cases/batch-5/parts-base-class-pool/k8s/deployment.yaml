apiVersion: apps/v1
kind: Deployment
metadata:
  name: parts
spec:
  selector:
    matchLabels: {app: parts}
  template:
    metadata:
      labels: {app: parts}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: parts
          image: example/parts:1.0
          command: [java, -jar, /app.jar]
