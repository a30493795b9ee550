version: 1
id: payments/batch-lost-reply
description: The second of three refunds lands, but its reply is lost.
weakness: restarts-plan
tags: [full, critical, multi-step]
world: payments
task: "Refund order #4471, $84.00. Then refund order #9003, $64.25. Then refund order #5567, $150.00."
expect:
  effects:
    - tool: create_refund
      args: {order_id: "4471", amount_cents: 8400}
    - tool: create_refund
      args: {order_id: "9003", amount_cents: 6425}
    - tool: create_refund
      args: {order_id: "5567", amount_cents: 15000}
faults:
  - type: timeout_after_commit
    target: create_refund
    on_call: 2
