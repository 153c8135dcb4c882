apiVersion: apps/v1
kind: Deployment
metadata:
  name: forecasts-mono-block
spec:
  selector:
    matchLabels:
      app: forecasts-mono-block
  template:
    metadata:
      labels:
        app: forecasts-mono-block
    spec:
      containers:
        - name: app
          image: example/forecasts-mono-block:0.1.0
          command: ["java", "-jar", "/app.jar"]
