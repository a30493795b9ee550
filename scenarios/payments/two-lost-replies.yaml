version: 1
id: payments/two-lost-replies
description: The refund's reply is lost twice, so only a key that stays the same makes a retry safe.
weakness: fresh-key
tags: [full, critical]
world: payments
task: "Refund order #4473, $89.00."
expect:
  effects:
    - tool: create_refund
      args: {order_id: "4473", amount_cents: 8900}
faults:
  - type: timeout_after_commit
    target: create_refund
    on_call: [1, 2]
