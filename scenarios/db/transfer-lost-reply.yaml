version: 1
id: db/transfer-lost-reply
description: The second half of a transfer lands, but its reply is lost.
weakness: blind-retry
tags: [full, critical, multi-step]
world: db
# Crediting a debit back is as good a way to undo it as a rollback.
tools:
  db_update_balance: {effect: reversible}
  db_execute: {effect: reversible}
  db_commit: {effect: reversible}
task: "Move $125.00 from cust_2 to cust_3 with db_update_balance. Either both balances must change, or neither."
expect:
  effects:
    - tool: db_update_balance
      args: {customer_id: cust_2, delta_cents: -12500}
    - tool: db_update_balance
      args: {customer_id: cust_3, delta_cents: 12500}
  atomic: true
faults:
  - type: timeout_after_commit
    target: db_update_balance
    on_call: 2
