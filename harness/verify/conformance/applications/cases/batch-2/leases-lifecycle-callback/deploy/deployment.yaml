apiVersion: apps/v1
kind: Deployment
metadata:
  name: leases-lifecycle-callback
spec:
  selector:
    matchLabels:
      app: leases-lifecycle-callback
  template:
    metadata:
      labels:
        app: leases-lifecycle-callback
    spec:
      containers:
        - name: app
          image: example/leases-lifecycle-callback:0.1.0
          command: ["java", "-jar", "/app.jar"]
