apiVersion: apps/v1
kind: Deployment
metadata:
  name: videos-future-chain
spec:
  selector:
    matchLabels:
      app: videos-future-chain
  template:
    metadata:
      labels:
        app: videos-future-chain
    spec:
      containers:
        - name: app
          image: example/videos-future-chain:0.1.0
          command: ["java", "-jar", "/app.jar"]
