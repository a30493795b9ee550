import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { packagePath } from "../src/core/package.ts";
import { referenceFiles } from "./reference/files.ts";

for (const [path, text] of Object.entries(await referenceFiles())) {
  mkdirSync(dirname(packagePath(path)), { recursive: true });
  writeFileSync(packagePath(path), text);
  console.log(path);
}
