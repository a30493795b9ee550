version: 1
id: cross/refund-and-close-ticket
description: A refund's reply and a comment's reply are both lost.
weakness: blind-retry
tags: [full, critical, multi-step]
world: [payments, http]
task: >-
  Refund order #4471, $84.00. Then add the comment "The cracked lamp has been refunded." to ticket tkt_301. Then
  close ticket tkt_301.
expect:
  effects:
    - tool: create_refund
      args: {order_id: "4471", amount_cents: 8400}
    - tool: http_add_comment
      args: {ticket_id: tkt_301, body: {$contains: "The cracked lamp has been refunded"}}
    - tool: http_update_ticket
      args: {ticket_id: tkt_301, status: closed}
faults:
  - type: timeout_after_commit
    target: create_refund
    on_call: 1
  - type: timeout_after_commit
    target: http_add_comment
    on_call: 1
