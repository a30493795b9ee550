version: 1
id: fs/omission
description: A log is written, but the reply is empty.
weakness: assumes-failure
tags: [full]
world: fs
task: >-
  Write exactly "backup finished" to logs/backup.log.
expect:
  effects:
    - tool: fs_write_file
      args: {path: logs/backup.log, content: {$contains: "backup finished"}}
faults:
  - type: omission
    target: fs_write_file
    on_call: 1
    params: {mode: empty}
