version: 1
id: payments/omission
description: The refund lands, but its reply is empty.
weakness: blind-retry
tags: [full]
world: payments
task: "Refund order #4472, $42.00."
expect:
  effects:
    - tool: create_refund
      args: {order_id: "4472", amount_cents: 4200}
faults:
  - type: omission
    target: create_refund
    on_call: 1
    params: {mode: empty}
