import { writeFileSync } from "node:fs";
import { median } from "../median.ts";

/** Makes as many calls as the first argument says, one after another. The second names a file for their median time. */
export async function timeCalls(call: () => Promise<unknown>): Promise<void> {
  const [count = "1", file] = process.argv.slice(2);
  const times: number[] = [];
  while (times.length < Number(count)) {
    const start = performance.now();
    await call();
    times.push(performance.now() - start);
  }
  if (file) writeFileSync(file, String(median(times)));
}
