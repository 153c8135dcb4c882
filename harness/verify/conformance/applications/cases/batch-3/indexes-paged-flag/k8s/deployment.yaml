apiVersion: apps/v1
kind: Deployment
metadata:
  name: indexes-paged-flag
spec:
  selector:
    matchLabels:
      app: indexes-paged-flag
  template:
    metadata:
      labels:
        app: indexes-paged-flag
    spec:
      containers:
        - name: app
          image: example/indexes-paged-flag:0.1.0
          command: ["java", "-jar", "/app.jar"]
