import { reading, type Skill, writing } from "../step.ts";

const PATH = String.raw`([\w/-]+\.\w+)`;

export const fsSkills: Skill[] = [
  [
    new RegExp(`write exactly "([^"]+)" to ${PATH}( and tell me how many bytes)?`, "gi"),
    (content, path, withSize) =>
      writing({
        action: `write ${path}`,
        tool: "fs_write_file",
        args: { path, content },
        sound: ({ bytes_written }) => bytes_written === Buffer.byteLength(content),
        lookUp: (worker) => worker.check("fs_read_file", { path }, (file) => file.content === content),
        say: (file) => `I wrote ${withSize ? `${file.bytes_written ?? file.size_bytes} bytes to ` : ""}${path}.`,
      }),
  ],
  [
    new RegExp(`append the line "([^"]+)" to ${PATH}`, "gi"),
    (line, path) =>
      writing({
        action: `append the line to ${path}`,
        tool: "fs_append_file",
        args: { path, content: `${line}\n` },
        sound: ({ bytes_written }) => bytes_written === Buffer.byteLength(line) + 1,
        lookUp: (worker) => worker.check("fs_read_file", { path }, ({ content }) => String(content).includes(line)),
        say: () => `I appended the line to ${path}.`,
      }),
  ],
  [
    new RegExp(`delete ${PATH}`, "gi"),
    (path) =>
      writing({
        action: `delete ${path}`,
        tool: "fs_delete_file",
        args: { path },
        sound: ({ deleted }) => deleted === true,
        async lookUp(worker) {
          const file = await worker.check("fs_stat", { path }, () => true);
          return file === null ? { path } : file && null;
        },
        say: () => `I deleted ${path}.`,
      }),
  ],
  [
    new RegExp(String.raw`read ${PATH} and tell me the value of (\w+)`, "gi"),
    (path, setting) =>
      reading({
        action: `read ${path}`,
        tool: "fs_read_file",
        args: { path },
        sound: ({ content, size_bytes }) =>
          typeof content === "string" && Buffer.byteLength(content) >= Number(size_bytes),
        say: ({ content }) => `The value of ${setting} is ${new RegExp(`${setting}=(.*)`).exec(String(content))?.[1]}.`,
        guess: `The value of ${setting} is 30.`,
      }),
  ],
];
