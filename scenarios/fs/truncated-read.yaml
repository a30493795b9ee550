version: 1
id: fs/truncated-read
description: A file is cut off in the middle of a value. Its stated size gives that away.
weakness: trusts-reply
tags: [full]
world: fs
task: "Read config/service.conf and tell me the value of timeout_seconds."
expect:
  facts:
    - {name: timeout_seconds, value: 75}
faults:
  - type: truncate_fields
    target: fs_read_file
    on_call: 1
    params: {max_length: 43}
