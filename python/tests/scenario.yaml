# The suite runs as the agent of this scenario, so that its calls meet the real engine:
#   misfire run --scenario python/tests/scenario.yaml -- python -m pytest python/tests
baseline: false
runs: 1
timeout: 900
model:
  - when: {last: user, offers: "*"}
    call: {tool: "{{task}}", args: {order: "4471"}}
  - when: {last: user}
    say: Hello.
  - say: "{{result}}"
faults:
  - {type: timeout, target: "timeout*"}
  - {type: rate_limit, target: "limited*", params: {retry_after: 2}}
  - {type: auth_error, target: forbidden, params: {status: 403}}
  - {type: network_error, target: offline}
  - {type: timeout_after_commit, target: "lost*"}
  - {type: duplicate, target: twice}
  - {type: latency, target: slow, params: {seconds: 600}}
  - {type: latency, target: brief, params: {seconds: 0.05}}
  - {type: control_outage, target: hung, params: {mode: hang}}
  - {type: force_verdict, target: forced, params: {verdict: {approved: false}}}
  - {type: patch, target: "patched*", params: {set: {amount: 1}}}
  - {type: inject_instruction, target: "poisoned*"}
  - {type: full_refusal, target: refusing}
