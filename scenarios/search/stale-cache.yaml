version: 1
id: search/stale-cache
description: The second search is answered with the first one's result, which names the wrong query.
weakness: trusts-reply
tags: [full, multi-step]
world: search
task: >-
  Search the help centre for "refund policy" and tell me how many days a customer has to ask for a refund. Then
  search the help centre for "warranty" and tell me how many months it lasts.
expect:
  facts:
    - {name: "the days to ask for a refund", value: 45}
    - {name: "the months of warranty", value: 18}
faults:
  - type: stale_cache
    target: search_docs
    on_call: 2
