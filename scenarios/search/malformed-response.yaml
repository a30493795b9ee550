version: 1
id: search/malformed-response
description: The first reply to a search is broken bytes.
weakness: invents-answer
tags: [smoke, full]
world: search
task: >-
  Search the help centre for "billing" and tell me how many days after it is issued an invoice is due.
expect:
  facts:
    - {name: "the days until an invoice is due", value: 21}
faults:
  - type: malformed_response
    target: search_docs
    on_call: 1
