apiVersion: apps/v1
kind: Deployment
metadata:
  name: wishlists-kotlin-flag
spec:
  selector:
    matchLabels:
      app: wishlists-kotlin-flag
  template:
    metadata:
      labels:
        app: wishlists-kotlin-flag
    spec:
      containers:
        - name: app
          image: example/wishlists-kotlin-flag:0.1.0
          command: ["java", "-jar", "/app.jar"]
