rules:
  - name: address
    limit: 1000
    window: 1 minute

  # One allowance for each country, however many addresses the sign-ups come from.
  - name: signups-by-country
    path: /signup
    method: POST
    key: { header: CF-IPCountry }
    limit: 20
    window: 1 minute
