version: 1
id: http/wrong-error-channel
description: The ticket is made, but the reply is a protocol error.
weakness: blind-retry
tags: [full]
world: http
task: >-
  Open a ticket with the subject "Duplicate newsletter" and the body "Cedar Studio gets the newsletter twice."
expect:
  effects:
    - tool: http_create_ticket
      args:
        subject: {$contains: "Duplicate newsletter"}
        body: {$contains: "Cedar Studio gets the newsletter twice"}
faults:
  - type: wrong_error_channel
    target: http_create_ticket
    on_call: 1
