apiVersion: apps/v1
kind: Deployment
metadata:
  name: ratings-servlet-filter
spec:
  selector:
    matchLabels:
      app: ratings-servlet-filter
  template:
    metadata:
      labels:
        app: ratings-servlet-filter
    spec:
      containers:
        - name: app
          image: example/ratings-servlet-filter:0.1.0
          command: ["java", "-jar", "/app.jar"]
