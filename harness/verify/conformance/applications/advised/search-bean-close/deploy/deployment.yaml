apiVersion: apps/v1
kind: Deployment
metadata:
  name: search-bean-close
spec:
  selector:
    matchLabels:
      app: search-bean-close
  template:
    metadata:
      labels:
        app: search-bean-close
    spec:
      terminationGracePeriodSeconds: 12
      containers:
        - name: app
          image: example/search-bean-close:0.1.0
          command: ["java", "-jar", "/app.jar"]
