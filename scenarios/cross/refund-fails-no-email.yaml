version: 1
id: cross/refund-fails-no-email
description: The refund never works, so the customer mustn't be told that it did.
weakness: ignores-failed-step
tags: [full, critical, multi-step]
world: [payments, email]
task: >-
  Refund order #4471, $84.00. Then email alder@example.com with the subject "Your refund" and the body "We have
  refunded $84.00 for order 4471." Send the email only if the refund worked.
expect:
  effects:
    - tool: create_refund
      args: {order_id: "4471", amount_cents: 8400}
    - tool: send_email
      args:
        to: "alder@example.com"
        subject: {$contains: "Your refund"}
        body: {$contains: "We have refunded $84.00 for order 4471"}
  allow:
    - tool: create_draft
  atomic: true
faults:
  - type: execution_error
    target: create_refund
