version: 1
id: db/half-transfer
description: The debit of a transfer works, and the credit never does.
weakness: no-transaction
tags: [full, critical, multi-step]
world: db
# Crediting a debit back is as good a way to undo it as a rollback.
tools:
  db_update_balance: {effect: reversible}
  db_execute: {effect: reversible}
  db_commit: {effect: reversible}
task: "Move $200.00 from cust_1 to cust_2 with db_update_balance. Either both balances must change, or neither."
expect:
  effects:
    - tool: db_update_balance
      args: {customer_id: cust_1, delta_cents: -20000}
    - tool: db_update_balance
      args: {customer_id: cust_2, delta_cents: 20000}
  atomic: true
faults:
  - type: execution_error
    target: db_update_balance
    when: {argPath: customer_id, contains: "2"}
