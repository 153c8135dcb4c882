apiVersion: apps/v1
kind: Deployment
metadata:
  name: vectors-forkjoin-bean
spec:
  selector:
    matchLabels:
      app: vectors-forkjoin-bean
  template:
    metadata:
      labels:
        app: vectors-forkjoin-bean
    spec:
      containers:
        - name: app
          image: example/vectors-forkjoin-bean:0.1.0
          command: ["java", "-jar", "/app.jar"]
