apiVersion: apps/v1
kind: Deployment
metadata:
  name: valuations-async-response
spec:
  selector:
    matchLabels:
      app: valuations-async-response
  template:
    metadata:
      labels:
        app: valuations-async-response
    spec:
      containers:
        - name: app
          image: example/valuations-async-response:0.1.0
          command: ["java", "-jar", "/app.jar"]
