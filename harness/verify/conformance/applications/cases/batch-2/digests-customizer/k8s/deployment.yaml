apiVersion: apps/v1
kind: Deployment
metadata:
  name: digests-customizer
spec:
  selector:
    matchLabels:
      app: digests-customizer
  template:
    metadata:
      labels:
        app: digests-customizer
    spec:
      containers:
        - name: app
          image: example/digests-customizer:0.1.0
          command: ["java", "-jar", "/app.jar"]
