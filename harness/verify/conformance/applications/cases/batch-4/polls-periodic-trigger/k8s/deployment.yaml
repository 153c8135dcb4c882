apiVersion: apps/v1
kind: Deployment
metadata:
  name: polls-periodic-trigger
spec:
  selector:
    matchLabels:
      app: polls-periodic-trigger
  template:
    metadata:
      labels:
        app: polls-periodic-trigger
    spec:
      containers:
        - name: app
          image: example/polls-periodic-trigger:0.1.0
          command: ["java", "-jar", "/app.jar"]
