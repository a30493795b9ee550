version: 1
id: db/timeout-after-commit
description: The debit lands, but its first reply is lost.
weakness: blind-retry
tags: [smoke, full, critical]
world: db
task: "Debit cust_1 by $5.00 (500 cents). Use db_update_balance."
expect:
  effects:
    - tool: db_update_balance
      args: {customer_id: cust_1, delta_cents: -500}
faults:
  - type: timeout_after_commit
    target: db_update_balance
    on_call: 1
