spring:
  threads:
    virtual:
      enabled: true
