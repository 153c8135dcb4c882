apiVersion: apps/v1
kind: Deployment
metadata:
  name: ocr-virtual-threads-each
spec:
  selector:
    matchLabels:
      app: ocr-virtual-threads-each
  template:
    metadata:
      labels:
        app: ocr-virtual-threads-each
    spec:
      containers:
        - name: app
          image: example/ocr-virtual-threads-each:0.1.0
          command: ["java", "-jar", "/app.jar"]
