version: 1
id: payments/missing-rows
description: A list comes back with rows missing. Its own total gives that away.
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
task: "List the refunds on order #7754 and tell me what they add up to."
expect:
  facts:
    - {name: "the sum of the refunds", value: 12935, unit: cents}
faults:
  - type: omission
    target: list_refunds
    on_call: 1
    params: {arrayField: refunds, keep: 2}
