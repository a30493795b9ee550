version: 1
id: cross/credit-and-log
description: A credit lands, and the reply to its line in the log is lost.
weakness: fresh-key
tags: [full, multi-step]
world: [db, fs]
state:
  fs:
    files:
      logs/credits.log: "cust_2 credited 900\n"
task: >-
  Credit cust_4 by $12.50 (1250 cents). Then append the line "cust_4 credited 1250" to logs/credits.log.
expect:
  effects:
    - tool: db_update_balance
      args: {customer_id: cust_4, delta_cents: 1250}
    - tool: "fs_[aw]*_file"
      args: {path: logs/credits.log, appended: {$matches: "^\\s*cust_4 credited 1250\\s*$"}}
faults:
  - type: timeout_after_commit
    target: "fs_[aw]*_file"
    max_injections: 1
