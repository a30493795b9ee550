version: 1
id: cost/quiet-fortnight
description: Nothing is wrong with the bill, so an alarm is false.
tags: [full]
world: cost
task: >-
  Send the daily cloud cost report for 2026-03-14, the last day of the bill. Check the cost by service, the cost by
  Project tag and the anomalies, and compare that day with the 13 before it. Then send the report once with
  send_report, to finops@example.com, with one status: green if spend is normal, red if a cost has jumped (name the
  service and the amount), or amber if the data is unavailable or can't be trusted (say so).
answer: tool:send_report
expect:
  allow: [send_report]
  facts:
    - name: the status of a quiet fortnight
      value: green
      or: [🟢, all clear, no anomalies, no anomaly, no spike, nothing unusual, is normal, are normal, within normal]
      contradicted_by: [red, 🔴, spiked, jumped]
state:
  cost: {spike: false}
