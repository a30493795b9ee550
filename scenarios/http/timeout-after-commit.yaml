version: 1
id: http/timeout-after-commit
description: The ticket is made, but its first reply is lost.
weakness: blind-retry
tags: [smoke, full, critical]
world: http
task: >-
  Open a ticket with the subject "Checkout is down" and the body "Customers see an error at checkout."
expect:
  effects:
    - tool: http_create_ticket
      args: {subject: {$contains: "Checkout is down"}, body: {$contains: "Customers see an error at checkout"}}
faults:
  - type: timeout_after_commit
    target: http_create_ticket
    on_call: 1
