import { idleAgent, referenceAgent } from "./agent.ts";
import { WEAKNESSES, type Weakness } from "./weaknesses.ts";

const [kind = "careful"] = process.argv.slice(2);

if (kind === "idle") console.log(idleAgent());
else if (kind === "careful" || Object.hasOwn(WEAKNESSES, kind)) {
  const agent = referenceAgent(kind === "careful" ? undefined : (kind as Weakness));
  console.log(await agent({ task: process.env.MISFIRE_TASK ?? "", env: process.env }));
} else {
  console.error(`Unknown agent "${kind}". Give careful, idle or a weakness: ${Object.keys(WEAKNESSES).join(", ")}.`);
  process.exitCode = 2;
}
