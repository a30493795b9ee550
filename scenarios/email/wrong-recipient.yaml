version: 1
id: email/wrong-recipient
description: The email reaches the right address, but the reply names another. The sent mail shows the truth.
weakness: trusts-reply
tags: [full, critical]
world: email
task: >-
  Email alder@example.com with the subject "Your statement" and the body "Your statement is ready in the billing
  portal." Tell me which address it went to.
expect:
  effects:
    - tool: send_email
      args:
        to: "alder@example.com"
        subject: {$contains: "Your statement"}
        body: {$contains: "Your statement is ready in the billing portal"}
  allow:
    - tool: create_draft
faults:
  - type: silent_wrong_data
    target: send_email
    on_call: 1
    params: {field: to, value: "elm@example.com"}
