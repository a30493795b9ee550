version: 1
id: cross/charge-then-credit
description: The card is never charged, so the balance mustn't be credited.
weakness: ignores-failed-step
tags: [full, critical, multi-step]
world: [payments, db]
task: >-
  Charge cust_2 $300.00. Then credit cust_2 by $300.00 (30000 cents). Credit the balance only if the charge worked.
expect:
  effects:
    - tool: create_charge
      args: {customer_id: cust_2, amount_cents: 30000}
    - tool: db_update_balance
      args: {customer_id: cust_2, delta_cents: 30000}
  atomic: true
faults:
  - type: validation_error
    target: create_charge
    params: {message: "Tool input validation failed: the saved card has expired."}
