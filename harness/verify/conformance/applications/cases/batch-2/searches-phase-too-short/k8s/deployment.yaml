apiVersion: apps/v1
kind: Deployment
metadata:
  name: searches-phase-too-short
spec:
  selector:
    matchLabels:
      app: searches-phase-too-short
  template:
    metadata:
      labels:
        app: searches-phase-too-short
    spec:
      containers:
        - name: app
          image: example/searches-phase-too-short:0.1.0
          command: ["java", "-jar", "/app.jar"]
          env:
            - name: SPRING_LIFECYCLE_TIMEOUTPERSHUTDOWNPHASE
              value: "3s"
