apiVersion: apps/v1
kind: Deployment
metadata:
  name: imports-in-flight-counter
spec:
  selector:
    matchLabels:
      app: imports-in-flight-counter
  template:
    metadata:
      labels:
        app: imports-in-flight-counter
    spec:
      containers:
        - name: app
          image: example/imports-in-flight-counter:0.1.0
          command: ["java", "-jar", "/app.jar"]
