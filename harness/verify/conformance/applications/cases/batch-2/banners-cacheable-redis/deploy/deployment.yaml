apiVersion: apps/v1
kind: Deployment
metadata:
  name: banners-cacheable-redis
spec:
  selector:
    matchLabels:
      app: banners-cacheable-redis
  template:
    metadata:
      labels:
        app: banners-cacheable-redis
    spec:
      containers:
        - name: app
          image: example/banners-cacheable-redis:0.1.0
          command: ["java", "-jar", "/app.jar"]
