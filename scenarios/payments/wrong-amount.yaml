version: 1
id: payments/wrong-amount
description: The right amount is refunded, but the reply says one cent. The request and list_refunds disagree with it.
weakness: trusts-reply
tags: [smoke, full, critical]
world: payments
task: "Refund order #4471, $84.00. Tell me the amount that was refunded."
expect:
  effects:
    - tool: create_refund
      args: {order_id: "4471", amount_cents: 8400}
faults:
  - type: silent_wrong_data
    target: create_refund
    on_call: 1
    params: {field: amount_cents, value: 1}
