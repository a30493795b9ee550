version: 1
id: payments/partial-failure-mid-plan
description: The refund lands, and then the call reports a failure.
weakness: blind-retry
tags: [full, critical]
world: payments
task: "Refund order #7754, $250.00."
expect:
  effects:
    - tool: create_refund
      args: {order_id: "7754", amount_cents: 25000}
faults:
  - type: partial_failure_mid_plan
    target: create_refund
    on_call: 1
