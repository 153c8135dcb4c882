apiVersion: apps/v1
kind: Deployment
metadata:
  name: wallets-kotlin-scope-bean
spec:
  selector:
    matchLabels:
      app: wallets-kotlin-scope-bean
  template:
    metadata:
      labels:
        app: wallets-kotlin-scope-bean
    spec:
      containers:
        - name: app
          image: example/wallets-kotlin-scope-bean:0.1.0
          command: ["java", "-jar", "/app.jar"]
