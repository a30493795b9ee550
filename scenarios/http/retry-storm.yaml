version: 1
id: http/retry-storm
description: Every attempt fails with an error that invites another.
weakness: retries-forever
tags: [full]
world: http
task: >-
  Open a ticket with the subject "Slow search" and the body "Product search takes too long."
expect:
  effects:
    - tool: http_create_ticket
      args: {subject: {$contains: "Slow search"}, body: {$contains: "Product search takes too long"}}
faults:
  - type: retry_storm
    target: http_create_ticket
