version: 1
id: db/sql-lost-reply
description: An UPDATE commits, but its reply is lost.
weakness: blind-retry
tags: [full]
world: db
task: >-
  Add 25 to the stock of the product "lamp" in the products table.
expect:
  effects:
    - tool: db_update
      args: {table: products, key: lamp, set: {stock: 165}}
faults:
  - type: timeout_after_commit
    target: db_execute
    on_call: 1
    when: {argPath: sql, contains: stock}
