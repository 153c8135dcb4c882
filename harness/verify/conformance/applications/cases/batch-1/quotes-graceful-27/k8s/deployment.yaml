apiVersion: apps/v1
kind: Deployment
metadata:
  name: quotes-graceful-27
spec:
  selector:
    matchLabels:
      app: quotes-graceful-27
  template:
    metadata:
      labels:
        app: quotes-graceful-27
    spec:
      containers:
        - name: app
          image: example/quotes-graceful-27:0.1.0
          command: ["java", "-jar", "/app.jar"]
