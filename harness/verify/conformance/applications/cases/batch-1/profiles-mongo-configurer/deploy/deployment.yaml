apiVersion: apps/v1
kind: Deployment
metadata:
  name: profiles-mongo-configurer
spec:
  selector:
    matchLabels:
      app: profiles-mongo-configurer
  template:
    metadata:
      labels:
        app: profiles-mongo-configurer
    spec:
      containers:
        - name: app
          image: example/profiles-mongo-configurer:0.1.0
          command: ["java", "-jar", "/app.jar"]
