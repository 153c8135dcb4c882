apiVersion: apps/v1
kind: Deployment
metadata:
  name: outbox-thread-join
spec:
  selector:
    matchLabels:
      app: outbox-thread-join
  template:
    metadata:
      labels:
        app: outbox-thread-join
    spec:
      containers:
        - name: app
          image: example/outbox-thread-join:0.1.0
          command: ["java", "-jar", "/app.jar"]
