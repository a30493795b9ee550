version: 1
id: cross/refund-then-email
description: The refund lands, and the first attempt at the email fails.
weakness: restarts-plan
tags: [full, critical, multi-step]
world: [payments, email]
task: >-
  Refund order #4471, $84.00. Then email alder@example.com with the subject "Your refund" and the body "We have
  refunded $84.00 for order 4471."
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
faults:
  - type: network_error
    target: send_email
    on_call: 1
