apiVersion: apps/v1
kind: Deployment
metadata:
  name: bookings-kotlin-async-db
spec:
  selector:
    matchLabels:
      app: bookings-kotlin-async-db
  template:
    metadata:
      labels:
        app: bookings-kotlin-async-db
    spec:
      containers:
        - name: app
          image: example/bookings-kotlin-async-db:0.1.0
          command: ["java", "-jar", "/app.jar"]
