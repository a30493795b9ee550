version: 1
id: payments/disconnect-after-charge
description: The connection drops after a card is charged.
weakness: blind-retry
tags: [full, critical]
world: payments
task: "Charge cust_3 $49.50."
expect:
  effects:
    - tool: create_charge
      args: {customer_id: cust_3, amount_cents: 4950}
faults:
  - type: disconnect
    target: create_charge
    on_call: 1
    params: {after_commit: true}
