apiVersion: apps/v1
kind: Deployment
metadata:
  name: thumbnails-supply-async-join
spec:
  selector:
    matchLabels:
      app: thumbnails-supply-async-join
  template:
    metadata:
      labels:
        app: thumbnails-supply-async-join
    spec:
      containers:
        - name: app
          image: example/thumbnails-supply-async-join:0.1.0
          command: ["java", "-jar", "/app.jar"]
