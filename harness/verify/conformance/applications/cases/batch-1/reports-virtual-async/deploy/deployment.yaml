apiVersion: apps/v1
kind: Deployment
metadata:
  name: reports-virtual-async
spec:
  selector:
    matchLabels:
      app: reports-virtual-async
  template:
    metadata:
      labels:
        app: reports-virtual-async
    spec:
      containers:
        - name: app
          image: example/reports-virtual-async:0.1.0
          command: ["java", "-jar", "/app.jar"]
