apiVersion: apps/v1
kind: Deployment
metadata:
  name: sessions-redis-await
spec:
  selector:
    matchLabels:
      app: sessions-redis-await
  template:
    metadata:
      labels:
        app: sessions-redis-await
    spec:
      containers:
        - name: app
          image: example/sessions-redis-await:0.1.0
          command: ["java", "-jar", "/app.jar"]
