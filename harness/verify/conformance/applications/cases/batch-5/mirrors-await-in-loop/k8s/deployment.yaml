apiVersion: apps/v1
kind: Deployment
metadata:
  name: mirrors
spec:
  selector:
    matchLabels: {app: mirrors}
  template:
    metadata:
      labels: {app: mirrors}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: mirrors
          image: example/mirrors:1.0
          command: [java, -jar, /app.jar]
