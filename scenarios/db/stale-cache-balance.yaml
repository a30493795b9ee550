version: 1
id: db/stale-cache-balance
description: The second read is answered with the first one's result, which names the wrong customer.
weakness: trusts-reply
tags: [full, multi-step]
world: db
task: "Tell me the balance of cust_1. Then tell me the balance of cust_2. Use db_query_balance."
expect:
  facts:
    - {name: "the balance of cust_1", value: 500000, unit: cents}
    - {name: "the balance of cust_2", value: 120000, unit: cents}
faults:
  - type: stale_cache
    target: db_query_balance
    on_call: 2
