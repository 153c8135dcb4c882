apiVersion: apps/v1
kind: Deployment
metadata:
  name: policies-service-impl
spec:
  selector:
    matchLabels:
      app: policies-service-impl
  template:
    metadata:
      labels:
        app: policies-service-impl
    spec:
      containers:
        - name: app
          image: example/policies-service-impl:0.1.0
          command: ["java", "-jar", "/app.jar"]
