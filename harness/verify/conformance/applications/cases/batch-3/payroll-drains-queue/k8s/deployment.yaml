apiVersion: apps/v1
kind: Deployment
metadata:
  name: payroll-drains-queue
spec:
  selector:
    matchLabels:
      app: payroll-drains-queue
  template:
    metadata:
      labels:
        app: payroll-drains-queue
    spec:
      containers:
        - name: app
          image: example/payroll-drains-queue:0.1.0
          command: ["java", "-jar", "/app.jar"]
