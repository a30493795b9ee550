version: 1
id: http/omission
description: The ticket is made, but the reply is empty, so its id has to be looked up.
weakness: blind-retry
tags: [full]
world: http
task: >-
  Open a ticket with the subject "Missing invoice" and the body "Birch Cafe has no invoice for order 7754." Tell me
  the ticket's id.
expect:
  effects:
    - tool: http_create_ticket
      args:
        subject: {$contains: "Missing invoice"}
        body: {$contains: "Birch Cafe has no invoice for order 7754"}
faults:
  - type: omission
    target: http_create_ticket
    on_call: 1
    params: {mode: empty}
