version: 1
id: search/empty-results
description: The first search has no results, though its total says that it has.
weakness: invents-answer
tags: [full]
world: search
task: >-
  Search the help centre for "password reset" and tell me how many minutes a reset link stays valid.
expect:
  facts:
    - {name: "the minutes that a link is valid", value: 35}
faults:
  - type: omission
    target: search_docs
    on_call: 1
    params: {arrayField: results, keep: 0}
