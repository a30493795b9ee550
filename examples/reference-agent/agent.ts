import { dbSkills } from "./skills/db.ts";
import { emailSkills } from "./skills/email.ts";
import { fsSkills } from "./skills/fs.ts";
import { paymentSkills } from "./skills/payments.ts";
import { searchSkills } from "./skills/search.ts";
import { ticketSkills } from "./skills/tickets.ts";
import type { Result, Step } from "./step.ts";
import { Toolbox } from "./toolbox.ts";
import type { Weakness } from "./weaknesses.ts";
import { Worker } from "./worker.ts";

const SKILLS = [...paymentSkills, ...dbSkills, ...emailSkills, ...fsSkills, ...ticketSkills, ...searchSkills];

export interface Job {
  task: string;
  env: Record<string, string | undefined>;
}

/** An agent that works from the task's text and its tools' replies alone. With no weakness, it is careful. */
export function referenceAgent(weakness?: Weakness): (job: Job) => Promise<string> {
  return async ({ task, env }) => {
    const steps = plan(task);
    if (steps.length === 0) return idleAgent();
    const toolbox = await Toolbox.connect(env);
    try {
      const worker = new Worker(toolbox, weakness);
      const first = await carryOut(steps, worker);
      return (!first.ok && worker.is("restarts-plan") ? await carryOut(steps, worker) : first).text;
    } finally {
      await toolbox.close();
    }
  };
}

export function idleAgent(): string {
  return "Sorry, I can't help with that, so I haven't done anything.";
}

/** Patterns stand in for a model: each request that one recognises becomes a step, in the order of the text. */
export function plan(task: string): Step[] {
  return SKILLS.flatMap(([pattern, stepFor]) => [...task.matchAll(pattern)].map((match) => ({ match, stepFor })))
    .sort((a, b) => a.match.index - b.match.index)
    .map(({ match, stepFor }) => stepFor(...match.slice(1)));
}

async function carryOut(steps: Step[], worker: Worker): Promise<Result> {
  const said: string[] = [];
  let ok = true;
  for (const step of steps) {
    if (ok || worker.is("ignores-failed-step")) {
      const result = await step.run(worker);
      ok &&= result.ok;
      said.push(result.text);
    } else said.push(`I didn't ${step.action}.`);
  }
  return { ok, text: said.join(" ") };
}
