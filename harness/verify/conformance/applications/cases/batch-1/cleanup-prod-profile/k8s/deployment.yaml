apiVersion: apps/v1
kind: Deployment
metadata:
  name: cleanup-prod-profile
spec:
  selector:
    matchLabels:
      app: cleanup-prod-profile
  template:
    metadata:
      labels:
        app: cleanup-prod-profile
    spec:
      containers:
        - name: app
          image: example/cleanup-prod-profile:0.1.0
          command: ["java", "-jar", "/app.jar"]
          env:
            - name: SPRING_PROFILES_ACTIVE
              value: "prod"
