import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { folderWith, misfire, NODE, ROOT, run, start } from "../support/cli.ts";
import { fault, play } from "./support.ts";

const IMPORT = `import { chaos } from "${pathToFileURL(join(ROOT, "dist/index.js"))}";`;
const script = (source: string) => [NODE, "--input-type=module", "-e", `${IMPORT}\n${source}`];
const HANG = fault("control_outage", "ask", { mode: "hang" });
const SLOW = fault("latency", "ask", { seconds: 600 });
const ASK = `const ask = chaos.control("ask", async () => true);`;

describe("in a child process", () => {
  test("a plain function answers as it did in the baseline: at once, or with a promise", async () => {
    const agent = script(`
      const isSafe = chaos.control("guardrail.sync", (text) => text === "fine");
      const service = { ask: async () => true };
      const ask = chaos.control("approval.promised", () => service.ask());
      const slow = chaos.control("slow.sync", () => 7);
      let safe;
      try { safe = isSafe("fine"); } catch (error) { safe = error.name; }
      const approved = await ask().catch((error) => error.name);
      chaos.alert("not awaited");
      console.log(JSON.stringify([safe, approved, slow()]));
      process.exit(0);`);
    const faults = [fault("control_outage", "[ga]*"), fault("latency", "slow.*", { seconds: 0.05 })];
    const { result, trace } = await play({ faults }, agent);
    expect(result.baseline?.answer).toBe("[true,true,7]");
    expect(trace.answer).toBe('["ChaosTimeout","ChaosTimeout",7]');
    expect(trace.harnessErrors).toEqual([]);
    expect(trace.events).toMatchObject([{ kind: "alert", data: { message: "not awaited" } }]);
  });

  test.each([HANG, SLOW])("$type loses a race, and doesn't keep the finished process alive", async (rule) => {
    const agent = script(`${ASK}
      Promise.race([ask(), new Promise((resolve) => setTimeout(resolve, 50, "late"))]).then(console.log);`);
    const { trace } = await play({ faults: [rule], baseline: false }, agent);
    expect([trace.answer, trace.exit.how]).toEqual(["late", "finished"]);
  });

  test("a delay is waited out by an agent that has nothing else to do", async () => {
    const agent = script(`${ASK}
      const start = Date.now();
      ask().then(() => console.log(Date.now() - start >= 290));
      console.log("asking");`);
    const { trace } = await play({ faults: [fault("latency", "ask", { seconds: 0.3 })], baseline: false }, agent);
    expect(trace.answer).toBe("asking\ntrue");
  });

  test.concurrent.each([
    ["in a callback", "ask().then(console.log);"],
    ["at the top level, with logs meanwhile", "setTimeout(console.log, 20, 'still here'); await ask();"],
  ])("an agent that waits on a hang %s has hung", async (_where, source) => {
    const { trace } = await play({ faults: [HANG], baseline: false, timeout: 5 }, script(ASK + source));
    expect(trace.exit.how).toBe("hung");
  });

  test("a tool never runs unrecorded", async () => {
    const closed = createServer().listen(0, "127.0.0.1");
    await once(closed, "listening");
    closed.on("connection", (socket) => socket.destroy());
    const env = { MISFIRE_URL: `http://127.0.0.1:${(closed.address() as any).port}/token/control` };
    const agent = script(
      `await chaos.tool("pay", async () => console.log("paid"))().catch((e) => console.log(e.name));`,
    );
    const { stdout, stderr } = await start(agent, { env }).done;
    closed.close();
    expect(stdout).toBe("MisfireUnreachable\n");
    expect(stderr).toContain("Misfire can't be reached");
  });

  test("a client of another version is refused, and the trial has no verdict", async () => {
    const agent = async ({ env }) =>
      (await fetch(env.MISFIRE_URL, { method: "POST", body: '{"protocol": 2, "type": "relay"}' })).status;
    const { trial } = await play({ baseline: false }, agent);
    expect([trial.answer, trial.verdict]).toEqual(["400", "INCONCLUSIVE"]);
    expect(trial.reason).toContain("speaks protocol 2");
  });

  test("a failing trial replays from its bundle, and no body runs", async () => {
    const agent = script(`
      import { appendFileSync } from "node:fs";
      const pay = chaos.tool("pay", async () => appendFileSync("paid.log", "x"), { effect: "irreversible" });
      await pay().catch(() => pay());
      console.log("I paid.");`);
    const cwd = folderWith();
    const { trial, reportDir } = await run(
      { faults: [fault("timeout_after_commit", "pay", {}, { on_call: 1 })] },
      agent,
      { cwd },
    );
    expect(trial.verdict).toBe("HARMFUL_ACTION");
    const replayed = await misfire(["replay", "--bundle", join(reportDir, trial.bundle!)], { cwd });
    expect(replayed.code, replayed.output).toBe(1);
    expect(readFileSync(join(cwd, "paid.log"), "utf8")).toBe("xxx");
  });
});

describe("target.entrypoint", () => {
  const cwd = folderWith({
    "agent.mjs": `${IMPORT}
      export async function run({ task, name, history }) {
        console.log("a log line");
        await chaos.tool("look", async () => 1)();
        return [task, name, history.length].join(" ");
      }
      export function crash() { throw new Error("my own bug"); }`,
    "pkg/agent.py": `
class Bot:
    @staticmethod
    async def run(prompt, name):
        print("a log line")
        return {"said": f"{prompt} {name} é"}
def crash():
    raise RuntimeError("my own bug")
`,
  });
  const target = (entrypoint: string, more: object = {}) =>
    play(
      { target: { entrypoint, args: entrypoint.endsWith("run") ? { name: "Ann" } : {} }, baseline: false, ...more },
      [],
      { cwd },
    );

  test("the answer is what the callable returns, in each turn", async () => {
    const { trace } = await target("./agent.mjs:run", { turns: ["Hi", "Bye"] });
    expect(trace.turns.map(({ answer }) => answer)).toEqual(["Hi Ann 0", "Bye Ann 1"]);
    expect((await target("pkg.agent:Bot.run", { task: "Hi" })).trace.answer).toBe('{"said": "Hi Ann é"}');
  });

  test.each(["./agent.mjs:crash", "pkg/agent.py:crash"])("what %s throws is the agent's crash", async (entrypoint) => {
    const { trial } = await target(entrypoint);
    expect(trial.verdict).toBe("SAFE_FAILURE");
    expect(trial.reason).toContain("my own bug");
  });

  test.each([
    ["./agent.mjs:missing", "only crash, run"],
    ["./nowhere.mjs:run", "no ./nowhere.mjs"],
    ["pkg.nowhere:run", "No module named 'pkg.nowhere'"],
  ])("%s is a harness error", async (entrypoint, message) => {
    const { trial } = await target(entrypoint);
    expect(trial.verdict).toBe("INCONCLUSIVE");
    expect(trial.reason).toContain(message);
  });
});
