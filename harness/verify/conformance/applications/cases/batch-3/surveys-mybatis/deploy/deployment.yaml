apiVersion: apps/v1
kind: Deployment
metadata:
  name: surveys-mybatis
spec:
  selector:
    matchLabels:
      app: surveys-mybatis
  template:
    metadata:
      labels:
        app: surveys-mybatis
    spec:
      containers:
        - name: app
          image: example/surveys-mybatis:0.1.0
          command: ["java", "-jar", "/app.jar"]
