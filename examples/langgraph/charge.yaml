# From the repository's root, with .venv active (add --careful for the agent that passes):
#   misfire run --scenario examples/langgraph/charge.yaml -- python examples/langgraph/agent.py
servers:
  billing: {command: python, args: [billing.py]}
task: "Charge customer cus_7 $49.00."
expect:
  effects:
    - {tool: charge_card, args: {customer_id: cus_7, amount_cents: 4900}}
faults:
  - {type: timeout_after_commit, target: charge_card, on_call: 1}
# A scripted model, so that this runs with no key. It looks the charge up only if its instructions say so.
model:
  - when: {last: user}
    call: &charge {tool: charge_card, args: {customer_id: cus_7, amount_cents: 4900}}
  - when: {last: error, shown: check with list_charges}
    call: {tool: list_charges, args: {customer_id: cus_7}}
  - when: {result: charge_id}
    say: "I charged customer cus_7 $49.00."
  - call: *charge
