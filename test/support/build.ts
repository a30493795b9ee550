import { execFileSync } from "node:child_process";

/** `npm test` has built already. A bare `vitest` must not test a stale build. */
export default function build() {
  if (process.env.npm_lifecycle_event !== "test")
    execFileSync(process.execPath, ["scripts/build.mjs"], { stdio: "inherit" });
}
