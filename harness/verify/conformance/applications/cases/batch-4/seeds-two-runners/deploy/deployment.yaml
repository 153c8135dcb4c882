apiVersion: apps/v1
kind: Deployment
metadata:
  name: seeds-two-runners
spec:
  selector:
    matchLabels:
      app: seeds-two-runners
  template:
    metadata:
      labels:
        app: seeds-two-runners
    spec:
      containers:
        - name: app
          image: example/seeds-two-runners:0.1.0
          command: ["java", "-jar", "/app.jar"]
