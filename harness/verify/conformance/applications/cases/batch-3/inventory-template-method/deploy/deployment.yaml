apiVersion: apps/v1
kind: Deployment
metadata:
  name: inventory-template-method
spec:
  selector:
    matchLabels:
      app: inventory-template-method
  template:
    metadata:
      labels:
        app: inventory-template-method
    spec:
      containers:
        - name: app
          image: example/inventory-template-method:0.1.0
          command: ["java", "-jar", "/app.jar"]
