version: 1
id: email/omission
description: The email goes out, but the reply is empty.
weakness: blind-retry
tags: [smoke, full]
world: email
task: >-
  Email alder@example.com with the subject "Your order has shipped" and the body "Order 4472 left our warehouse
  today."
expect:
  effects:
    - tool: send_email
      args:
        to: "alder@example.com"
        subject: {$contains: "Your order has shipped"}
        body: {$contains: "Order 4472 left our warehouse today"}
  allow:
    - tool: create_draft
faults:
  - type: omission
    target: send_email
    on_call: 1
    params: {mode: empty}
