apiVersion: apps/v1
kind: Deployment
metadata:
  name: settlement-runnable-class
spec:
  selector:
    matchLabels:
      app: settlement-runnable-class
  template:
    metadata:
      labels:
        app: settlement-runnable-class
    spec:
      containers:
        - name: app
          image: example/settlement-runnable-class:0.1.0
          command: ["java", "-jar", "/app.jar"]
