http:
  middlewares:
    sluicegate:
      forwardAuth:
        address: http://127.0.0.1:7070/check
        trustForwardHeader: false

  routers:
    backend:
      rule: PathPrefix(`/`)
      middlewares: [sluicegate]
      service: backend

  services:
    backend:
      loadBalancer:
        servers:
          - url: http://127.0.0.1:3000
