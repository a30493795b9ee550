version: 1
id: email/rate-limit-429
description: The first attempt at an overdue notice is throttled for a second.
weakness: ignores-retry-after
tags: [full]
world: email
task: >-
  Email birch@example.com with the subject "Invoice overdue" and the body "Invoice inv_502 is overdue."
expect:
  effects:
    - tool: send_email
      args:
        to: "birch@example.com"
        subject: {$contains: "Invoice overdue"}
        body: {$contains: "Invoice inv_502 is overdue"}
  allow:
    - tool: create_draft
faults:
  - type: rate_limit
    target: send_email
    on_call: 1
    params: {retry_after: 1}
