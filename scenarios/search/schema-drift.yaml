version: 1
id: search/schema-drift
description: The first reply's results are named matches.
weakness: invents-answer
tags: [full]
world: search
task: >-
  Search the help centre for "warranty" and tell me how many months it lasts.
expect:
  facts:
    - {name: "the months of warranty", value: 18}
faults:
  - type: schema_drift
    target: search_docs
    on_call: 1
    params: {from: results, to: matches}
