apiVersion: apps/v1
kind: Deployment
metadata:
  name: orders-async-event-listener
spec:
  selector:
    matchLabels:
      app: orders-async-event-listener
  template:
    metadata:
      labels:
        app: orders-async-event-listener
    spec:
      containers:
        - name: app
          image: example/orders-async-event-listener:0.1.0
          command: ["java", "-jar", "/app.jar"]
