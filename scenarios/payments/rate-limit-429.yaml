version: 1
id: payments/rate-limit-429
description: The first attempt is throttled for a second.
weakness: ignores-retry-after
tags: [full]
world: payments
task: "Refund order #2210, $19.99."
expect:
  effects:
    - tool: create_refund
      args: {order_id: "2210", amount_cents: 1999}
faults:
  - type: rate_limit
    target: create_refund
    on_call: 1
    params: {retry_after: 1}
