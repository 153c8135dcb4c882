apiVersion: apps/v1
kind: Deployment
metadata:
  name: events-queue-consumer
spec:
  selector:
    matchLabels:
      app: events-queue-consumer
  template:
    metadata:
      labels:
        app: events-queue-consumer
    spec:
      containers:
        - name: app
          image: example/events-queue-consumer:0.1.0
          command: ["java", "-jar", "/app.jar"]
