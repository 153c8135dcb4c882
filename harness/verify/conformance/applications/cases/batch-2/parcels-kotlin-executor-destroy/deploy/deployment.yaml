apiVersion: apps/v1
kind: Deployment
metadata:
  name: parcels-kotlin-executor-destroy
spec:
  selector:
    matchLabels:
      app: parcels-kotlin-executor-destroy
  template:
    metadata:
      labels:
        app: parcels-kotlin-executor-destroy
    spec:
      containers:
        - name: app
          image: example/parcels-kotlin-executor-destroy:0.1.0
          command: ["java", "-jar", "/app.jar"]
