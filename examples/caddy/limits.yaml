rules:
  - limit: 1000
    window: 1 minute

  - path: /login
    method: POST
    limit: 2
    window: 1 minute

  - path: /api
    key: { header: X-API-Key }
    algorithm: token-bucket
    limit: 100
    window: 1 hour
    burst: 5
