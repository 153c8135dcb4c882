apiVersion: apps/v1
kind: Deployment
metadata:
  name: uploads-callable-controller
spec:
  selector:
    matchLabels:
      app: uploads-callable-controller
  template:
    metadata:
      labels:
        app: uploads-callable-controller
    spec:
      containers:
        - name: app
          image: example/uploads-callable-controller:0.1.0
          command: ["java", "-jar", "/app.jar"]
