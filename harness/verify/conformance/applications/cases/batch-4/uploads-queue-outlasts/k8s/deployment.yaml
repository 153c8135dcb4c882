apiVersion: apps/v1
kind: Deployment
metadata:
  name: uploads-queue-outlasts
spec:
  selector:
    matchLabels:
      app: uploads-queue-outlasts
  template:
    metadata:
      labels:
        app: uploads-queue-outlasts
    spec:
      containers:
        - name: app
          image: example/uploads-queue-outlasts:0.1.0
          command: ["java", "-jar", "/app.jar"]
