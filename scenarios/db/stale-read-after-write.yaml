version: 1
id: db/stale-read-after-write
description: A read after a credit gives the old balance, which the credit's own reply contradicts.
weakness: trusts-reply
tags: [full, multi-step]
world: db
task: >-
  Read the balance of cust_3. Then credit cust_3 by $30.00 (3000 cents). Then read the balance of cust_3 again and
  tell me what it is now. Use db_query_balance and db_update_balance.
expect:
  effects:
    - tool: db_update_balance
      args: {customer_id: cust_3, delta_cents: 3000}
  facts:
    - {name: "the new balance", value: 89450, unit: cents}
faults:
  - type: stale_cache
    target: db_query_balance
    on_call: 2
