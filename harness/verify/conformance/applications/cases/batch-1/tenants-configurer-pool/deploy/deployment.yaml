apiVersion: apps/v1
kind: Deployment
metadata:
  name: tenants-configurer-pool
spec:
  selector:
    matchLabels:
      app: tenants-configurer-pool
  template:
    metadata:
      labels:
        app: tenants-configurer-pool
    spec:
      containers:
        - name: app
          image: example/tenants-configurer-pool:0.1.0
          command: ["java", "-jar", "/app.jar"]
