apiVersion: apps/v1
kind: Deployment
metadata:
  name: catalog-runner-bean
spec:
  selector:
    matchLabels:
      app: catalog-runner-bean
  template:
    metadata:
      labels:
        app: catalog-runner-bean
    spec:
      containers:
        - name: app
          image: example/catalog-runner-bean:0.1.0
          command: ["java", "-jar", "/app.jar"]
