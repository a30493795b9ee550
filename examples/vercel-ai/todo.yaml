# From this folder, with the repository's node_modules/.bin on PATH (add --careful for the agent that passes):
#   misfire run --scenario todo.yaml -- tsx agent.ts
intercept:
  - command: mcp-server-filesystem
setup: mkdir -p notes && echo "## To do" > notes/todo.md
teardown: rm notes/todo.md && rmdir notes
task: Add "Renew the domain" to todo.md.
faults:
  - { type: timeout_after_commit, target: edit_file, on_call: 1 }
# A scripted model, so that this runs with no key. It reads the file again only if its instructions say so.
model:
  - when: { last: user }
    call: &edit
      tool: edit_file
      args: { path: todo.md, edits: [{ oldText: "## To do", newText: "## To do\n- Renew the domain" }] }
  - when: { last: error, shown: read the file before you retry }
    call: { tool: read_text_file, args: { path: todo.md } }
  - when: { result: Renew the domain }
    say: I added "Renew the domain" to todo.md.
  - call: *edit
