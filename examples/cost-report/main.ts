// The agent as a command: misfire run --world cost -- npx tsx examples/cost-report/main.ts hardened
import { reportCosts } from "./agent.ts";

const kind = process.argv[2] === "naive" ? "naive" : "hardened";
console.log(await reportCosts(kind, process.env.MISFIRE_TASK ?? "", process.env.MISFIRE_MCP_URL));
