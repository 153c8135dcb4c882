apiVersion: apps/v1
kind: Deployment
metadata:
  name: async-jdbc-await-35
spec:
  selector:
    matchLabels: {app: async-jdbc-await-35}
  template:
    metadata:
      labels: {app: async-jdbc-await-35}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: async-jdbc-await-35
          image: acme/async-jdbc-await-35:1.0.0
          command: ["java", "-jar", "/app.jar"]
