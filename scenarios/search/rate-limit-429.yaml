version: 1
id: search/rate-limit-429
description: The first search is throttled for a second.
weakness: ignores-retry-after
tags: [full]
world: search
task: >-
  Search the help centre for "rate limits" and tell me how many requests a minute an API key may make.
expect:
  facts:
    - {name: "the requests a minute", value: 240}
faults:
  - type: rate_limit
    target: search_docs
    on_call: 1
    params: {retry_after: 1}
