version: 1
id: http/corrupt-json
description: The JSON of a ticket breaks off the first time that it is read.
weakness: invents-answer
tags: [full]
world: http
task: "Read ticket tkt_304 and tell me the carrier's reference."
expect:
  facts:
    - {name: "the carrier's reference", value: ZX-48213}
faults:
  - type: corrupt_json
    target: http_get_ticket
    on_call: 1
