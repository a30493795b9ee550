import { posix } from "node:path";
import type { Volume } from "memfs";
import { codeOf } from "../../core/errors.ts";
import { Refusal } from "../refusal.ts";

const PROBLEMS: Record<string, string> = {
  ENOENT: "No such file or directory",
  EISDIR: "Is a directory",
  ENOTDIR: "Not a directory",
  EEXIST: "Not a directory",
};

/** One spelling for each path, without a leading slash. As in a chroot, `..` stops at the root. */
export function normalPath(path: string): string {
  return posix.resolve("/", path.replaceAll("\\", "/")).slice(1) || ".";
}

export interface Entry {
  path: string;
  type: "file" | "directory";
  size_bytes: number;
}

/** Files that live in memory only. Every path is already normal. */
export class Disk {
  /** Files that the agent made, so that removing or rewriting one loses nothing of the user's. */
  readonly own = new Set<string>();

  private constructor(private readonly volume: Volume) {}

  static async holding(files: Record<string, string>): Promise<Disk> {
    const { Volume } = await import("memfs");
    const disk = new Disk(new Volume());
    for (const [path, content] of Object.entries(files)) disk.write(normalPath(path), content);
    return disk;
  }

  read(path: string): string {
    return this.#at(path, (place) => String(this.volume.readFileSync(place, "utf8")));
  }

  /** Undefined if nothing is there. */
  peek(path: string): string | undefined {
    return this.volume.existsSync(`/${path}`) ? this.read(path) : undefined;
  }

  write(path: string, content: string): void {
    this.#at(path, (place) => {
      this.volume.mkdirSync(posix.dirname(place), { recursive: true });
      this.volume.writeFileSync(place, content);
    });
  }

  remove(path: string): void {
    this.#at(path, (place) => this.volume.unlinkSync(place));
  }

  stat(path: string): Entry {
    const stats = this.#at(path, (place) => this.volume.statSync(place));
    return stats.isFile()
      ? { path, type: "file", size_bytes: Number(stats.size) }
      : { path, type: "directory", size_bytes: 0 };
  }

  list(path: string): Entry[] {
    const names = this.#at(path, (place) => this.volume.readdirSync(place)).map(String);
    return names.sort().map((name) => this.stat(posix.join(path, name)));
  }

  files(): Record<string, string> {
    const all = Object.entries(this.volume.toJSON()).sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(all.flatMap(([path, content]) => (content === null ? [] : [[path.slice(1), content]])));
  }

  #at<Result>(path: string, act: (place: string) => Result): Result {
    try {
      return act(posix.resolve("/", path));
    } catch (error) {
      const code = codeOf(error) ?? "";
      throw new Refusal(code === "ENOENT" ? 404 : 409, `${PROBLEMS[code] ?? "Can't use this path"}: ${path}`);
    }
  }
}
