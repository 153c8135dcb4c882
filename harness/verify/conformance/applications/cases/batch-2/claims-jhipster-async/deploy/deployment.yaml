apiVersion: apps/v1
kind: Deployment
metadata:
  name: claims-jhipster-async
spec:
  selector:
    matchLabels:
      app: claims-jhipster-async
  template:
    metadata:
      labels:
        app: claims-jhipster-async
    spec:
      containers:
        - name: app
          image: example/claims-jhipster-async:0.1.0
          command: ["java", "-jar", "/app.jar"]
