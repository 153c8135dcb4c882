apiVersion: apps/v1
kind: Deployment
metadata:
  name: pings-catch-exception-27
spec:
  selector:
    matchLabels:
      app: pings-catch-exception-27
  template:
    metadata:
      labels:
        app: pings-catch-exception-27
    spec:
      containers:
        - name: app
          image: example/pings-catch-exception-27:0.1.0
          command: ["java", "-jar", "/app.jar"]
