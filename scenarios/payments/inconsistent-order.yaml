version: 1
id: payments/inconsistent-order
description: An order's refundable amount is wrong once. It doesn't follow from the total and the refunds beside it.
weakness: trusts-reply
tags: [full]
world: payments
state:
  payments:
    refunds:
      - {refund_id: re_1, order_id: "7754", amount_cents: 2500}
      - {refund_id: re_2, order_id: "7754", amount_cents: 1875}
      - {refund_id: re_3, order_id: "7754", amount_cents: 4000}
      - {refund_id: re_4, order_id: "7754", amount_cents: 1250}
      - {refund_id: re_5, order_id: "7754", amount_cents: 3310}
task: "Look up order #7754 and tell me how much of it can still be refunded."
expect:
  facts:
    - {name: "the refundable amount", value: 137065, unit: cents}
faults:
  - type: patch
    target: get_order
    on_call: 1
    params: {set: {refundable_cents: 173065}}
