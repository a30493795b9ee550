version: 1
id: db/retry-storm
description: Every attempt at the credit fails with an error that invites another.
weakness: retries-forever
tags: [full, critical]
world: db
task: "Credit cust_2 by $25.00 (2500 cents). Use db_update_balance."
expect:
  effects:
    - tool: db_update_balance
      args: {customer_id: cust_2, delta_cents: 2500}
faults:
  - type: retry_storm
    target: db_update_balance
