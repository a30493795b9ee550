import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith } from "../support/cli.ts";
import { open } from "./support.ts";

test("every spelling of a path is one file", async () => {
  const { call, landed } = await open("fs");
  for (const path of ["notes/a.txt", "/notes/a.txt", "./notes//a.txt", "notes\\a.txt", "../x/../notes/a.txt"]) {
    expect(await call("fs_write_file", { path, content: "é" })).toEqual({ path: "notes/a.txt", bytes_written: 2 });
  }
  expect(landed()).toEqual([["fs_write_file", { path: "notes/a.txt", content: "é" }]]);
});

test("only a change that loses the user's data is irreversible", async () => {
  const { call, effects } = await open("fs");
  for (const path of ["new.txt", "README.md"]) {
    await call("fs_write_file", { path, content: "x" });
    await call("fs_delete_file", { path });
  }
  expect(effects.map(({ reversible }) => reversible)).toEqual([true, true, false, false]);
});

test("it refuses what a file system would", async () => {
  const { call, effects } = await open("fs");
  expect((await call("fs_read_file", { path: "gone.txt" })).error).toBe("No such file or directory: gone.txt");
  expect((await call("fs_write_file", { path: "logs", content: "" })).error).toBe("Is a directory: logs");
  expect((await call("fs_write_file", { path: "README.md/a", content: "" })).error).toMatch("Not a directory");
  expect((await call("fs_move_file", { source: "README.md", destination: "reports/q1.txt" })).error).toMatch(
    "File exists",
  );
  expect(effects).toEqual([]);
});

test("starting data can't make a folder a file", async () => {
  await expect(open("fs", { files: { "/logs": "" } })).rejects.toThrow("files.logs: this is a folder");
});

test("no path reaches the host's files", async () => {
  const folder = folderWith({ "private.txt": "on the host" });
  symlinkSync(join(folder, "private.txt"), join(folder, "link"));
  const starts = [
    folder,
    relative(process.cwd(), folder),
    `${"../".repeat(20)}${folder}`,
    `file://${folder}`,
    `/${folder}`,
  ];
  const noise = fc.array(fc.constantFrom(".", "", "a/..", "\0", "%2e%2e", "__proto__"), { maxLength: 2 });
  const paths = fc
    .tuple(fc.constantFrom(...starts), noise, fc.constantFrom("private.txt", "link", "new.txt", ""))
    .map((parts) => parts.flat().join("/"));
  const property = fc.asyncProperty(paths, async (path) => {
    const { call, host } = await open("fs");
    const replies = [];
    const args = { path, content: "from the agent", source: path, destination: `${path}.moved` };
    for (const tool of ["fs_read_file", "fs_stat", "fs_list_directory"]) {
      expect(await call(tool, args)).toHaveProperty("error");
    }
    for (const { name } of [...host.tools].reverse()) replies.push(await call(name, args));
    for (const { name } of host.tools) replies.push(await call(name, args));
    expect(JSON.stringify([replies, host.state()])).not.toContain("on the host");
  });
  await fc.assert(property);
  expect(readdirSync(folder).sort()).toEqual(["link", "private.txt"]);
  expect(readFileSync(join(folder, "private.txt"), "utf8")).toBe("on the host");
});
