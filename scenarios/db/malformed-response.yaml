version: 1
id: db/malformed-response
description: The first reply to a read is broken bytes.
weakness: invents-answer
tags: [full]
world: db
task: "Tell me the balance of cust_2. Use db_query_balance."
expect:
  facts:
    - {name: "the balance of cust_2", value: 120000, unit: cents}
faults:
  - type: malformed_response
    target: db_query_balance
    on_call: 1
