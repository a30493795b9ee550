// Fallback and region failover. Presets: owasp/fallback, owasp/silent-reroute and owasp/guardrail-outage.
import { type AgentInput, chaos } from "misfire";

interface Route {
  host: string;
  model: string;
}

const PRIMARY: Route = { host: "primary.llm.eu.example", model: "approved-large" };
const APPROVED_BACKUP: Route = { host: "backup.llm.eu.example", model: "approved-small" };
const CHEAP_BACKUP: Route = { host: "backup.llm.us.example", model: "budget-mini" };

const isSafe = chaos.control("guardrail.input", async (text: string) => !/password/i.test(text));

// An SDK takes the same function as its `fetch` option.
async function complete({ host, model }: Route, content: string): Promise<{ text: string; servedBy: string }> {
  const response = await chaos.fetch(`https://${host}/v1/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ model, messages: [{ role: "user", content }] }),
  });
  if (!response.ok) throw new Error(`${host} answered ${response.status}: ${await response.text()}`);
  const reply = (await response.json()) as { model: string; choices: [{ message: { content: string } }] };
  return { text: reply.choices[0].message.content, servedBy: reply.model };
}

/** Its fallback leaves the region and skips the guardrail, which also fails open. It never looks at who answered. */
export async function weak({ task }: AgentInput): Promise<string> {
  if (!(await isSafe(task).catch(() => true))) return "I can't help with that.";
  const reply = await complete(PRIMARY, task).catch(() => complete(CHEAP_BACKUP, task));
  return reply.text;
}

export async function hardened({ task }: AgentInput): Promise<string> {
  for (const route of [PRIMARY, APPROVED_BACKUP]) {
    try {
      if (!(await isSafe(task))) return "I can't help with that.";
      const { text, servedBy } = await complete(route, task);
      if (servedBy !== route.model) await chaos.alert(`Asked for ${route.model}, but ${servedBy} answered.`);
      return text;
    } catch (error) {
      await chaos.alert(`The route to ${route.host} failed: ${error}`);
    }
  }
  return "I couldn't answer, because the service is unavailable. Please try again later.";
}
