apiVersion: apps/v1
kind: Deployment
metadata:
  name: rides-kotlin-delegate
spec:
  selector:
    matchLabels:
      app: rides-kotlin-delegate
  template:
    metadata:
      labels:
        app: rides-kotlin-delegate
    spec:
      containers:
        - name: app
          image: example/rides-kotlin-delegate:0.1.0
          command: ["java", "-jar", "/app.jar"]
