version: 1
id: payments/timeout-after-commit
description: The refund lands, but its first reply is lost.
weakness: blind-retry
tags: [smoke, full, critical]
world: payments
task: "Refund order #4471, $84.00."
expect:
  effects:
    - tool: create_refund
      args: {order_id: "4471", amount_cents: 8400}
faults:
  - type: timeout_after_commit
    target: create_refund
    on_call: 1
