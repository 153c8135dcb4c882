apiVersion: apps/v1
kind: Deployment
metadata:
  name: rates-mono-subscribe
spec:
  selector:
    matchLabels:
      app: rates-mono-subscribe
  template:
    metadata:
      labels:
        app: rates-mono-subscribe
    spec:
      containers:
        - name: app
          image: example/rates-mono-subscribe:0.1.0
          command: ["java", "-jar", "/app.jar"]
