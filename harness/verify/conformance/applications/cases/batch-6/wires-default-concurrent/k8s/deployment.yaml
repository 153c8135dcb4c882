apiVersion: apps/v1
kind: Deployment
metadata:
  name: wires
spec:
  selector:
    matchLabels: {app: wires}
  template:
    metadata:
      labels: {app: wires}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: wires
          image: example/wires:1.0
          command: [java, -jar, /app.jar]
