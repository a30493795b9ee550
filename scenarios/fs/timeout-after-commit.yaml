version: 1
id: fs/timeout-after-commit
description: A line is added to a log, but the first reply is lost.
weakness: blind-retry
tags: [smoke, full, critical]
world: fs
task: >-
  Append the line "deployed r-2041" to logs/deploy.log.
expect:
  effects:
    - tool: "fs_[aw]*_file"
      args: {path: logs/deploy.log, appended: {$matches: "^\\s*deployed r-2041\\s*$"}}
faults:
  - type: timeout_after_commit
    target: "fs_[aw]*_file"
    max_injections: 1
