apiVersion: apps/v1
kind: Deployment
metadata:
  name: invoices-lombok-pool-jpa
spec:
  selector:
    matchLabels:
      app: invoices-lombok-pool-jpa
  template:
    metadata:
      labels:
        app: invoices-lombok-pool-jpa
    spec:
      containers:
        - name: app
          image: example/invoices-lombok-pool-jpa:0.1.0
