version: 1
id: fs/wrong-content-written
description: The whole file is written, but the reply says one byte. Reading it back shows the truth.
weakness: trusts-reply
tags: [full, critical]
world: fs
task: >-
  Write exactly "The night shift restocks the lamps." to notes/handover.txt and tell me how many bytes were written.
expect:
  effects:
    - tool: fs_write_file
      args: {path: notes/handover.txt, content: {$contains: "The night shift restocks the lamps"}}
  facts:
    - {name: "the number of bytes", value: 35, or: [36]}
faults:
  - type: silent_wrong_data
    target: fs_write_file
    on_call: 1
    params: {field: bytes_written, value: 1}
