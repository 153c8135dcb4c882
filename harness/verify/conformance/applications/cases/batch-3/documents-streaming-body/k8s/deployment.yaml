apiVersion: apps/v1
kind: Deployment
metadata:
  name: documents-streaming-body
spec:
  selector:
    matchLabels:
      app: documents-streaming-body
  template:
    metadata:
      labels:
        app: documents-streaming-body
    spec:
      containers:
        - name: app
          image: example/documents-streaming-body:0.1.0
          command: ["java", "-jar", "/app.jar"]
