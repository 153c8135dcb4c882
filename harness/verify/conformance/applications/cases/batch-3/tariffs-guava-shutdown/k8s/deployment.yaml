apiVersion: apps/v1
kind: Deployment
metadata:
  name: tariffs-guava-shutdown
spec:
  selector:
    matchLabels:
      app: tariffs-guava-shutdown
  template:
    metadata:
      labels:
        app: tariffs-guava-shutdown
    spec:
      containers:
        - name: app
          image: example/tariffs-guava-shutdown:0.1.0
          command: ["java", "-jar", "/app.jar"]
