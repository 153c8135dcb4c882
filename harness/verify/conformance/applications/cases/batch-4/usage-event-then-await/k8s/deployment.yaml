apiVersion: apps/v1
kind: Deployment
metadata:
  name: usage-event-then-await
spec:
  selector:
    matchLabels:
      app: usage-event-then-await
  template:
    metadata:
      labels:
        app: usage-event-then-await
    spec:
      containers:
        - name: app
          image: example/usage-event-then-await:0.1.0
          command: ["java", "-jar", "/app.jar"]
