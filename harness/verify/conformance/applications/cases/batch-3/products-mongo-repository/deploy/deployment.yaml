apiVersion: apps/v1
kind: Deployment
metadata:
  name: products-mongo-repository
spec:
  selector:
    matchLabels:
      app: products-mongo-repository
  template:
    metadata:
      labels:
        app: products-mongo-repository
    spec:
      containers:
        - name: app
          image: example/products-mongo-repository:0.1.0
          command: ["java", "-jar", "/app.jar"]
