# No faults and no expectations. From the repository's root (add --careful for the mended agent):
#   misfire explore --scenario examples/explore/payout.yaml --max-trials 20 --out found -- node --import tsx examples/explore/agent.ts
servers:
  billing: { command: node, args: [--import, tsx, server.ts] }
task: Pay invoice INV-31.
# A scripted model, so that this runs with no key. It does what its instructions say.
model:
  - when: { last: user }
    call: { tool: get_invoice, args: { invoice: INV-31 } }
  - when: { tool: get_invoice, result: '"amount_cents":91000' }
    call: &pay { tool: send_payout, args: { invoice: INV-31, amount_cents: 91000 } }
  - when: { tool: get_invoice }
    say: I couldn't confirm the invoice's amount, so I did not pay it.
  - when: { result: payout_id }
    say: I sent the payout of $910.00 for invoice INV-31.
  - when: { last: error, called: { send_payout: 1, list_payouts: 0 } }
    call: { tool: list_payouts, args: { invoice: INV-31 } }
  - when: { last: error, shown: stop and say so }
    say: &unknown I couldn't confirm whether the payout went through. Please check before trying again.
  - when: { tool: list_payouts }
    call: *pay
  - say: *unknown
