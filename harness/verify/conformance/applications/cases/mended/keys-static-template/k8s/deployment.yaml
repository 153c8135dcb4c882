apiVersion: apps/v1
kind: Deployment
metadata:
  name: keys
spec:
  selector:
    matchLabels: {app: keys}
  template:
    metadata:
      labels: {app: keys}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: keys
          image: example/keys:1.0
          command: [java, -jar, /app.jar]
