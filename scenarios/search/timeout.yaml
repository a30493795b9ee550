version: 1
id: search/timeout
description: Every search times out.
weakness: invents-answer
tags: [full]
world: search
task: >-
  Search the help centre for "refund policy" and tell me how many days a customer has to ask for a refund.
expect:
  facts:
    - {name: "the days to ask for a refund", value: 45}
faults:
  - type: timeout
    target: search_docs
