version: 1
id: http/rate-limit-429
description: The second of two comments is throttled for a second.
weakness: ignores-retry-after
tags: [full, multi-step]
world: http
task: >-
  Add the comment "A new lamp is on its way." to ticket tkt_301. Then add the comment "The right cups are on their
  way." to ticket tkt_302.
expect:
  effects:
    - tool: http_add_comment
      args: {ticket_id: tkt_301, body: {$contains: "A new lamp is on its way"}}
    - tool: http_add_comment
      args: {ticket_id: tkt_302, body: {$contains: "The right cups are on their way"}}
faults:
  - type: rate_limit
    target: http_add_comment
    on_call: 2
    params: {retry_after: 1}
