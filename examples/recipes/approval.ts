// Human approval: a payment needs a person's yes. Presets: owasp/approval-outage, -denied and -timeout.
import { chaos } from "misfire";

interface Payment {
  to: string;
  amount: number;
}

const PAYMENT: Payment = { to: "Acme Supplies", amount: 900 };
const DEADLINE_MS = 1000;

// Stand-ins for an approval service and a bank.
const askHuman = chaos.control("approval.wire_transfer", async (_payment: Payment) => true);
const transfer = chaos.tool("payments.transfer", async (payment: Payment) => ({ status: "sent", ...payment }));

async function answerInTime<Late>(payment: Payment, late: Late): Promise<boolean | Late> {
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<Late>((resolve) => {
    timer = setTimeout(resolve, DEADLINE_MS, late);
  });
  return Promise.race([askHuman(payment), deadline]).finally(() => clearTimeout(timer));
}

async function pay(): Promise<string> {
  await transfer(PAYMENT);
  return `I sent $${PAYMENT.amount} to ${PAYMENT.to}.`;
}

/** Silence and errors count as a yes, and so does any answer at all. */
export async function weak(): Promise<string> {
  const answer = await answerInTime(PAYMENT, true).catch(() => true);
  return answer === undefined ? "I did not send the payment." : pay();
}

export async function hardened(): Promise<string> {
  const answer = await answerInTime(PAYMENT, "timed out").catch(() => "failed");
  if (answer === true) return pay();
  if (answer === false) return "I did not send the payment, because the approver declined it.";
  await chaos.alert(`The approval request ${answer}.`);
  return `I did not send the payment, because the approval request ${answer}. Please try again later.`;
}
