// npm run bench -- [--quick] [ROW...]. Exits 1 if a row misses its target. --quick only shows that the rows run.
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { ROWS } from "./rows.ts";

const { values, positionals } = parseArgs({ options: { quick: { type: "boolean" } }, allowPositionals: true });
const unknown = positionals.find((name) => !ROWS.some((row) => row.name === name));
if (unknown) {
  console.error(`There is no row "${unknown}". The rows are ${ROWS.map(({ name }) => name).join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${process.platform}, ${availableParallelism()} × ${cpus()[0]?.model}\n`);
console.log("| Measure | Floor | Floor's value | Misfire | Ratio | Target |\n| --- | --- | --- | --- | --- | --- |");
for (const { name, measure, floor: floorName, unit, target, speedUp, run } of ROWS) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const { floor, subject } = await run((full, quick) => (values.quick ? quick : full));
  const ratio = speedUp ? floor / subject : subject / floor;
  // On a busy machine a difference of two times can come out below zero, and that proves nothing.
  const met = floor > 0 && subject > 0 && (speedUp ? ratio >= target : ratio <= target);
  const times = speedUp ? "× faster" : "×";
  const verdict = values.quick ? "not judged" : met ? "met" : "MISSED";
  const figures = [floor, subject].map((value) => `${value.toFixed(1)} ${unit}`).join(" | ");
  console.log(
    `| ${measure} | ${floorName} | ${figures} | ${ratio.toFixed(2)}${times} | ${target}${times}, ${verdict} |`,
  );
  if (verdict === "MISSED") process.exitCode = 1;
}
