#!/usr/bin/env node
import { overview } from "./command-table.ts";

// The overview needs no parser and no stream, and loading them takes longer than Node itself does to start.
const words = process.argv.slice(2);
if (words.length === 1 && (words[0] === "--help" || words[0] === "-h")) {
  try {
    process.getBuiltinModule("node:fs").writeSync(1, overview());
  } catch {
    // The reader has gone, as `head` may.
  }
} else void import("./program.ts").then(({ start }) => start(words));
