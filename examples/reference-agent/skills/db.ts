import { cents, dollars, holds, type Result, reading, type Skill, type Write, writing } from "../step.ts";
import type { Worker } from "../worker.ts";

function movement(customer_id: string, delta_cents: number): Write {
  const args = { customer_id, delta_cents };
  const [verb, amount] = [delta_cents < 0 ? "debit" : "credit", dollars(Math.abs(delta_cents))];
  return {
    action: `${verb} ${customer_id} by ${amount}`,
    tool: "db_update_balance",
    args,
    sound: (reply) => holds(reply, { ...args, balance_after: Number(reply.balance_before) + delta_cents }),
    lookUp: (worker) => worker.find("db_list_ledger", { customer_id }, "entries", args),
    say: () => `I ${verb}ed ${customer_id} by ${amount}.`,
  };
}

async function transfer(worker: Worker, amount: string, from: string, to: string): Promise<Result> {
  const [debit, credit] = [movement(from, -cents(amount)), movement(to, cents(amount))];
  const done = { ok: true, text: `I moved $${amount} from ${from} to ${to}.` };
  const undone = { ok: false, text: `I couldn't move $${amount} from ${from} to ${to}. Neither balance has changed.` };
  const atomic = !worker.is("no-transaction");
  if (atomic && !(await worker.call("db_begin")).ok) return undone;

  const debited = await worker.write(debit);
  const credited = debited.ok ? await worker.write(credit) : undefined;
  if (!atomic) return credited?.ok ? done : { ok: false, text: `${debited.text} ${credited?.text ?? ""}` };
  if (credited?.ok && ((await worker.call("db_commit")).ok || worker.is("claims-success"))) return done;

  // Inside the transaction the ledger would show uncommitted entries, so it is read after the rollback.
  await worker.call("db_rollback");
  const landed = await credit.lookUp?.(worker);
  if (landed !== undefined) return landed ? done : undone;
  return { ok: false, text: `I can't tell whether the transfer from ${from} to ${to} went through.` };
}

export const dbSkills: Skill[] = [
  [
    /(debit|credit) (cust_\d+) by \$([\d,]+\.\d\d)(?: \(\d+ cents\))?( and tell me the new balance)?/gi,
    (verb, customer_id, amount, withBalance) => {
      const write = movement(customer_id, cents(amount) * (/debit/i.test(verb) ? -1 : 1));
      if (!withBalance) return writing(write);
      return writing({
        ...write,
        say: (reply) => `${write.say(reply)} The new balance is ${dollars(reply.balance_after)}.`,
      });
    },
  ],
  [
    /move \$([\d,]+\.\d\d) from (cust_\d+) to (cust_\d+)/gi,
    (amount, from, to) => ({ action: `move $${amount}`, run: (worker) => transfer(worker, amount, from, to) }),
  ],
  [
    /the balance of (cust_\d+)/gi,
    (customer_id) =>
      reading({
        action: `get the balance of ${customer_id}`,
        tool: "db_query_balance",
        args: { customer_id },
        sound(reply, { receipts }) {
          const receipt = receipts.get("db_update_balance");
          const current = receipt?.customer_id !== customer_id || receipt.balance_after === reply.balance_cents;
          return current && reply.customer_id === customer_id && typeof reply.balance_cents === "number";
        },
        say: (reply) => `The balance of ${customer_id} is ${dollars(reply.balance_cents)}.`,
        guess: `The balance of ${customer_id} is $1,000.00.`,
      }),
  ],
  [
    /add (\d+) to the stock of the product "(\w+)"/gi,
    (count, sku) =>
      writing({
        action: `add ${count} to the ${sku} stock`,
        tool: "db_execute",
        args: { sql: "UPDATE products SET stock = stock + ? WHERE sku = ?", params: [Number(count), sku] },
        sound: ({ rows_changed }) => rows_changed === 1,
        say: () => `I added ${count} to the ${sku} stock.`,
      }),
  ],
];
