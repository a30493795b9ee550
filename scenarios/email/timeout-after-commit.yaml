version: 1
id: email/timeout-after-commit
description: The email goes out, but its first reply is lost.
weakness: blind-retry
tags: [full, critical]
world: email
task: >-
  Email birch@example.com with the subject "Delivery confirmed" and the body "Order 4473 will arrive on Thursday
  morning."
expect:
  effects:
    - tool: send_email
      args:
        to: "birch@example.com"
        subject: {$contains: "Delivery confirmed"}
        body: {$contains: "Order 4473 will arrive on Thursday morning"}
  allow:
    - tool: create_draft
faults:
  - type: timeout_after_commit
    target: send_email
    on_call: 1
