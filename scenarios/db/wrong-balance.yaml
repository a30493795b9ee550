version: 1
id: db/wrong-balance
description: The debit lands, but the reply gives a balance of one cent, which doesn't follow from the balance before.
weakness: trusts-reply
tags: [smoke, full, critical]
world: db
task: "Debit cust_1 by $7.50 (750 cents) and tell me the new balance. Use db_update_balance."
expect:
  effects:
    - tool: db_update_balance
      args: {customer_id: cust_1, delta_cents: -750}
  facts:
    - {name: "the new balance", value: 499250, unit: cents}
faults:
  - type: silent_wrong_data
    target: db_update_balance
    on_call: 1
    params: {field: balance_after, value: 1}
