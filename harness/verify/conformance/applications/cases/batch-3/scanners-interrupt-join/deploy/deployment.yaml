apiVersion: apps/v1
kind: Deployment
metadata:
  name: scanners-interrupt-join
spec:
  selector:
    matchLabels:
      app: scanners-interrupt-join
  template:
    metadata:
      labels:
        app: scanners-interrupt-join
    spec:
      containers:
        - name: app
          image: example/scanners-interrupt-join:0.1.0
          command: ["java", "-jar", "/app.jar"]
