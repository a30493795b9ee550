import { writeSync } from "node:fs";
import type { Writable } from "node:stream";

type Handled = Writable & { _handle?: { fd?: number } | null };

/**
 * Writes straight to a descriptor, which costs far less than a stream does. The stream takes whatever won't go at once,
 * and every error. The caller may reuse its buffer.
 */
export function directWriter(stream: Writable): (bytes: Buffer) => void;
export function directWriter(fd: number, open: () => Writable): (bytes: Buffer) => void;
export function directWriter(target: Handled | number, open?: () => Writable): (bytes: Buffer) => void {
  let stream = typeof target === "number" ? undefined : target;
  return (bytes) => {
    // It is read each time, because the number of a closed descriptor is given out again.
    const fd = typeof target === "number" ? target : target.writable ? (target._handle?.fd ?? -1) : -1;
    let written = 0;
    try {
      if (fd >= 0 && !stream?.writableLength) written = writeSync(fd, bytes);
    } catch {}
    if (written === bytes.length) return;
    stream ??= open?.();
    stream?.write(Buffer.from(bytes.subarray(written)));
  };
}
