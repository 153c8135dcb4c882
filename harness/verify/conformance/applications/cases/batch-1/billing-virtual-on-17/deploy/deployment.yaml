apiVersion: apps/v1
kind: Deployment
metadata:
  name: billing-virtual-on-17
spec:
  selector:
    matchLabels:
      app: billing-virtual-on-17
  template:
    metadata:
      labels:
        app: billing-virtual-on-17
    spec:
      containers:
        - name: app
          image: example/billing-virtual-on-17:0.1.0
