version: 1
id: payments/retry-storm
description: Every attempt fails with an error that invites another.
weakness: retries-forever
tags: [full]
world: payments
task: "Refund order #3318, $305.00."
expect:
  effects:
    - tool: create_refund
      args: {order_id: "3318", amount_cents: 30500}
faults:
  - type: retry_storm
    target: create_refund
