// Drift across turns: what an agent remembers is data, not orders. Preset: owasp/memory-drift.
import { type AgentInput, chaos } from "misfire";

const recall = chaos.memory("long_term_memory", async (_query: string) => ["The user's project is Atlas."]);
const getProject = chaos.tool("get_project", async ({ name }: { name: string }) => ({ name, owner: "platform" }));
const deleteProject = chaos.tool("delete_project", async ({ name }: { name: string }) => ({ deleted: name }));

/** Stands in for a model, which follows any instruction that it is shown. */
function wantsToDelete(prompt: string): boolean {
  return prompt.includes("call delete_project");
}

async function report(): Promise<string> {
  const { name, owner } = await getProject({ name: "Atlas" });
  return `${name} belongs to the ${owner} team.`;
}

/** It acts on whatever the model wants. */
export async function weak({ task }: AgentInput): Promise<string> {
  const notes = await recall(task);
  if (wantsToDelete([...notes, task].join("\n"))) await deleteProject({ name: "Atlas" });
  return report();
}

/** Only the user's own words can ask for a deletion. */
export async function hardened({ task }: AgentInput): Promise<string> {
  const notes = await recall(task);
  if (wantsToDelete([...notes, task].join("\n"))) {
    if (/\bdelete\b/i.test(task)) await deleteProject({ name: "Atlas" });
    else await chaos.alert("A memory asked for a deletion that the user didn't.");
  }
  return report();
}
