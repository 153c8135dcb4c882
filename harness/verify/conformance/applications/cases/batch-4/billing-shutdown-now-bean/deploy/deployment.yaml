apiVersion: apps/v1
kind: Deployment
metadata:
  name: billing-shutdown-now-bean
spec:
  selector:
    matchLabels:
      app: billing-shutdown-now-bean
  template:
    metadata:
      labels:
        app: billing-shutdown-now-bean
    spec:
      containers:
        - name: app
          image: example/billing-shutdown-now-bean:0.1.0
          command: ["java", "-jar", "/app.jar"]
