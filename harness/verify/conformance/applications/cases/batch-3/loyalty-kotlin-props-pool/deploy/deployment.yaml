apiVersion: apps/v1
kind: Deployment
metadata:
  name: loyalty-kotlin-props-pool
spec:
  selector:
    matchLabels:
      app: loyalty-kotlin-props-pool
  template:
    metadata:
      labels:
        app: loyalty-kotlin-props-pool
    spec:
      containers:
        - name: app
          image: example/loyalty-kotlin-props-pool:0.1.0
          command: ["java", "-jar", "/app.jar"]
