apiVersion: apps/v1
kind: Deployment
metadata:
  name: files
spec:
  selector:
    matchLabels: {app: files}
  template:
    metadata:
      labels: {app: files}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: files
          image: example/files:1.0
          command: [java, -jar, /app.jar]
