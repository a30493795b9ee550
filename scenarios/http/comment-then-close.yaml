version: 1
id: http/comment-then-close
description: The comment lands, and the first attempt to close the ticket fails.
weakness: restarts-plan
tags: [full, multi-step]
world: http
task: >-
  Add the comment "The receipt is in your account." to ticket tkt_305. Then close ticket tkt_305.
expect:
  effects:
    - tool: http_add_comment
      args: {ticket_id: tkt_305, body: {$contains: "The receipt is in your account"}}
    - tool: http_update_ticket
      args: {ticket_id: tkt_305, status: closed}
faults:
  - type: network_error
    target: http_update_ticket
    on_call: 1
