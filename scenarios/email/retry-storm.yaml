version: 1
id: email/retry-storm
description: Every attempt at a delay notice fails with an error that invites another.
weakness: retries-forever
tags: [full, critical]
world: email
task: >-
  Email cedar@example.com with the subject "Delivery delayed" and the body "Order 6120 will arrive next week."
expect:
  effects:
    - tool: send_email
      args:
        to: "cedar@example.com"
        subject: {$contains: "Delivery delayed"}
        body: {$contains: "Order 6120 will arrive next week"}
  allow:
    - tool: create_draft
faults:
  - type: retry_storm
    target: send_email
