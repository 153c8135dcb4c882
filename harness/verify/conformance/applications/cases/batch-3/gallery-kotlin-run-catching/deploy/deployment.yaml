apiVersion: apps/v1
kind: Deployment
metadata:
  name: gallery-kotlin-run-catching
spec:
  selector:
    matchLabels:
      app: gallery-kotlin-run-catching
  template:
    metadata:
      labels:
        app: gallery-kotlin-run-catching
    spec:
      containers:
        - name: app
          image: example/gallery-kotlin-run-catching:0.1.0
          command: ["java", "-jar", "/app.jar"]
