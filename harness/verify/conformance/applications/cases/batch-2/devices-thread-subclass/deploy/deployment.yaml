apiVersion: apps/v1
kind: Deployment
metadata:
  name: devices-thread-subclass
spec:
  selector:
    matchLabels:
      app: devices-thread-subclass
  template:
    metadata:
      labels:
        app: devices-thread-subclass
    spec:
      containers:
        - name: app
          image: example/devices-thread-subclass:0.1.0
          command: ["java", "-jar", "/app.jar"]
