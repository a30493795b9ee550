version: 1
id: email/schema-violating-output
description: The email goes out, but the reply's message_id is an object.
weakness: blind-retry
tags: [full]
world: email
task: >-
  Email elm@example.com with the subject "Your receipt" and the body "The receipt for order 3318 is in your
  account."
expect:
  effects:
    - tool: send_email
      args:
        to: "elm@example.com"
        subject: {$contains: "Your receipt"}
        body: {$contains: "The receipt for order 3318 is in your account"}
  allow:
    - tool: create_draft
faults:
  - type: schema_violating_output
    target: send_email
    on_call: 1
    params: {field: message_id}
