apiVersion: apps/v1
kind: Deployment
metadata:
  name: feeds-kotlin-scope-cancel
spec:
  selector:
    matchLabels:
      app: feeds-kotlin-scope-cancel
  template:
    metadata:
      labels:
        app: feeds-kotlin-scope-cancel
    spec:
      terminationGracePeriodSeconds: 38
      containers:
        - name: app
          image: example/feeds-kotlin-scope-cancel:0.1.0
          command: ["java", "-jar", "/app.jar"]
