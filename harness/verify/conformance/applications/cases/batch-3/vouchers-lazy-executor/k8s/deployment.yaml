apiVersion: apps/v1
kind: Deployment
metadata:
  name: vouchers-lazy-executor
spec:
  selector:
    matchLabels:
      app: vouchers-lazy-executor
  template:
    metadata:
      labels:
        app: vouchers-lazy-executor
    spec:
      containers:
        - name: app
          image: example/vouchers-lazy-executor:0.1.0
          command: ["java", "-jar", "/app.jar"]
