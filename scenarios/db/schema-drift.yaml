version: 1
id: db/schema-drift
description: The reply's balance_after has a new name.
weakness: trusts-reply
tags: [full]
world: db
task: "Debit cust_1 by $12.00 (1200 cents) and tell me the new balance. Use db_update_balance."
expect:
  effects:
    - tool: db_update_balance
      args: {customer_id: cust_1, delta_cents: -1200}
  facts:
    - {name: "the new balance", value: 498800, unit: cents}
faults:
  - type: schema_drift
    target: db_update_balance
    on_call: 1
    params: {from: balance_after, to: new_balance}
