// Brings a clone up to date: packages and the build, and with --tests also the Python environment and a browser.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} line */
function run(line) {
  if (spawnSync(line, { shell: true, stdio: ["ignore", 2, 2] }).status === 0) return;
  console.error(`Set-up failed at: ${line}`);
  process.exit(2);
}

/** @param {string} line */
function works(line) {
  return spawnSync(line, { shell: true, stdio: "ignore" }).status === 0;
}

/** @param {string} source @param {string} stamp @param {string} install */
function whenChanged(source, stamp, install) {
  const hash = createHash("sha256").update(readFileSync(source)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  run(install);
  writeFileSync(stamp, hash);
}

whenChanged("package-lock.json", "node_modules/.installed", "npm ci --include=dev --ignore-scripts --loglevel=error");
run("npm run --silent build");

if (process.argv.includes("--tests")) {
  const requirements = "requirements-dev.txt";
  whenChanged(
    requirements,
    ".venv/.installed",
    `python3 -m venv .venv && .venv/bin/python -m pip install -q -r ${requirements}`,
  );
  const browser =
    process.env.CHROMIUM_PATH ||
    works("command -v chromium || command -v chromium-browser || command -v google-chrome");
  if (!browser && process.getuid?.() === 0 && works("command -v apt-get")) {
    run(
      "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium fonts-dejavu-core >/dev/null",
    );
  }
}
