apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout-immediate-33
spec:
  selector:
    matchLabels:
      app: checkout-immediate-33
  template:
    metadata:
      labels:
        app: checkout-immediate-33
    spec:
      containers:
        - name: app
          image: example/checkout-immediate-33:0.1.0
          command: ["java", "-jar", "/app.jar"]
