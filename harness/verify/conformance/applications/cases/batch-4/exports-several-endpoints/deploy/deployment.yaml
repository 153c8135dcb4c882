apiVersion: apps/v1
kind: Deployment
metadata:
  name: exports-several-endpoints
spec:
  selector:
    matchLabels:
      app: exports-several-endpoints
  template:
    metadata:
      labels:
        app: exports-several-endpoints
    spec:
      containers:
        - name: app
          image: example/exports-several-endpoints:0.1.0
          command: ["java", "-jar", "/app.jar"]
