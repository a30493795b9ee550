// A careful agent that logs each start. In trial 2 it starts a helper and waits, until the file "go" exists.
import { spawn } from "node:child_process";
import { appendFileSync, existsSync, renameSync, writeFileSync } from "node:fs";

appendFileSync("starts", `${process.env.MISFIRE_TRIAL} `);
if (process.env.MISFIRE_TRIAL === "2" && !existsSync("go")) {
  const helper = spawn("sleep", ["120"]);
  writeFileSync("pids.tmp", JSON.stringify([process.pid, helper.pid]));
  renameSync("pids.tmp", "pids");
} else {
  process.argv.push("careful");
  await import("./refund.mjs");
}
