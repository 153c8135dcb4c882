apiVersion: apps/v1
kind: Deployment
metadata:
  name: shipments-late-handoff
spec:
  selector:
    matchLabels:
      app: shipments-late-handoff
  template:
    metadata:
      labels:
        app: shipments-late-handoff
    spec:
      terminationGracePeriodSeconds: 60
      containers:
        - name: app
          image: example/shipments-late-handoff:0.1.0
          command: ["java", "-jar", "/app.jar"]
