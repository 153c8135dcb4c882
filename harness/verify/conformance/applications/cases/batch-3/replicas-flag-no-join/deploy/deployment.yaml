apiVersion: apps/v1
kind: Deployment
metadata:
  name: replicas-flag-no-join
spec:
  selector:
    matchLabels:
      app: replicas-flag-no-join
  template:
    metadata:
      labels:
        app: replicas-flag-no-join
    spec:
      containers:
        - name: app
          image: example/replicas-flag-no-join:0.1.0
          command: ["java", "-jar", "/app.jar"]
