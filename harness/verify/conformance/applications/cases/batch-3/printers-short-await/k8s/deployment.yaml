apiVersion: apps/v1
kind: Deployment
metadata:
  name: printers-short-await
spec:
  selector:
    matchLabels:
      app: printers-short-await
  template:
    metadata:
      labels:
        app: printers-short-await
    spec:
      containers:
        - name: app
          image: example/printers-short-await:0.1.0
          command: ["java", "-jar", "/app.jar"]
