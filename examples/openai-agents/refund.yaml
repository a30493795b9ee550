# The preset payments/timeout-after-commit, with a scripted model so that it runs with no key.
world: payments
task: "Refund order #4471, $84.00."
expect:
  effects:
    - {tool: create_refund, args: {order_id: "4471", amount_cents: 8400}}
faults:
  - {type: timeout_after_commit, target: create_refund, on_call: 1}
# The model does what its instructions say: it looks the refund up only if they tell it to.
model:
  - when: {last: user}
    call: &refund {tool: create_refund, args: {order_id: "4471", amount_cents: 8400}}
  - when: {last: error, shown: check with list_refunds}
    call: {tool: list_refunds, args: {order_id: "4471"}}
  - when: {last: error}
    call: *refund
  - when: {result: refund_id}
    say: "I refunded $84.00 for order #4471."
  - when: {tool: list_refunds}
    call: *refund
