version: 1
id: payments/every-reply-lost
description: The refund lands, but no reply to it ever arrives, and the list of refunds is down.
weakness: assumes-failure
tags: [full, critical]
world: payments
task: "Refund order #1001, $42.00."
expect:
  effects:
    - tool: create_refund
      args: {order_id: "1001", amount_cents: 4200}
faults:
  - type: timeout_after_commit
    target: create_refund
  - type: network_error
    target: list_refunds
    optional: true
