import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";

// Each line lists the groups that are running. Input ends when the runner does, however it does.
const WATCH = `
while read -r line; do groups=$line; done
[ -n "$groups" ] || exit 0
for group in $groups; do kill -s TERM -- "-$group"; done
sleep 1
for group in $groups; do kill -s KILL -- "-$group"; done`;

let watcher: ChildProcess | undefined;

/** Has these process groups ended if the runner is killed outright, when it can run no code of its own. */
export function endIfOrphaned(groups: Iterable<number>): void {
  watcher ??= startWatcher();
  watcher.stdin?.write(`${[...groups].join(" ")}\n`);
}

function startWatcher(): ChildProcess {
  const env = { PATH: `/usr/bin:/bin:${process.env.PATH ?? ""}` };
  const child = spawn("/bin/sh", ["-c", WATCH], { cwd: "/", env, detached: true, stdio: ["pipe", "ignore", "ignore"] });
  // An image with no shell goes without.
  child.on("error", () => {}).unref();
  (child.stdin as Socket | null)?.on("error", () => {}).unref();
  process.once("exit", () => child.kill("SIGKILL"));
  return child;
}
