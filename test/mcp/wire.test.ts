import fc from "fast-check";
import { expect, test } from "vitest";
import { parseExact, stringifyExact } from "../../src/boundaries/mcp/exact-json.ts";
import { splitLines } from "../../src/boundaries/mcp/lines.ts";
import { idKey, parseMessages, replyTo } from "../../src/boundaries/mcp/message.ts";
import { payloadOf, withPayload } from "../../src/boundaries/mcp/payload.ts";

test("lines come out the same wherever the chunks are cut, and only those past the limit are dropped", () => {
  const line = fc.string({ unit: "grapheme", maxLength: 12 }).filter((text) => !text.includes("\n"));
  fc.assert(
    fc.property(fc.array(line), fc.integer({ min: 1, max: 40 }), (lines, size) => {
      const seen: (string | null)[] = [];
      const splitter = splitLines(
        30,
        (bytes) => seen.push(bytes.toString()),
        () => seen.push(null),
      );
      const bytes = Buffer.from(lines.map((text) => `${text}\n`).join(""));
      for (let at = 0; at < bytes.length; at += size) splitter.push(bytes.subarray(at, at + size));
      expect(seen).toEqual(lines.map((text) => (Buffer.byteLength(text) > 30 ? null : text)));
    }),
  );
});

test("an integer of any size keeps its digits, beside strings that look like anything", () => {
  fc.assert(
    fc.property(fc.bigInt(), fc.stringMatching(/^x["\\: \d]{0,30}$/), (integer, text) => {
      const json = `{"s":${JSON.stringify(text)},"n":[${integer},1.5]}`;
      const big = new Set<string>();
      expect(stringifyExact(parseExact(json, big)!, big)).toBe(json);
    }),
  );
});

test("a reply carries the request's id, whatever its type", () => {
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.bigInt().map(String)), (id) => {
      const request: any = parseMessages(Buffer.from(`{"jsonrpc":"2.0","method":"ping","id":${id}}`));
      expect(idKey(parseMessages(replyTo(request, { result: {} }).bytes) as any)).toBe(idKey(request));
    }),
  );
});

const text = (value: string) => ({ type: "text", text: value });
const image = { type: "image", data: "AA==", mimeType: "image/png" };

test.each([
  ["JSON text", [text('{"n":1}')], undefined, { n: 1 }, { n: 2 }, [text('{"n":2}')], undefined],
  [
    "both copies, and an image",
    [image, text('{\n  "n": 1\n}')],
    { n: 1 },
    { n: 1 },
    { n: 2 },
    [image, text('{\n  "n": 2\n}')],
    { n: 2 },
  ],
  [
    "a wrapped string",
    [text("hi")],
    { result: "hi" },
    { result: "hi" },
    { result: "ho" },
    [text("ho")],
    { result: "ho" },
  ],
  [
    "wrapped JSON",
    [text('{"n":1}')],
    { result: '{"n":1}' },
    { n: 1 },
    { n: 2 },
    [text('{"n":2}')],
    { result: '{"n":2}' },
  ],
  [
    "a block for each item",
    [text("1"), text("2")],
    { result: [1, 2] },
    { result: [1, 2] },
    { result: [9] },
    [text("9")],
    { result: [9] },
  ],
  ["prose", [text("Balance 10 of 100.")], { n: 10 }, { n: 10 }, { n: 7 }, [text("Balance 7 of 100.")], { n: 7 }],
  ["prose that hides the value", [text("Ten.")], { n: 10 }, { n: 10 }, { n: 7 }, [text('{"n":7}')], { n: 7 }],
])(
  "a changed payload reaches text and structured content: %s",
  (_name, content, structuredContent, before, after, blocks, structured) => {
    const result: any = { content, ...(structuredContent && { structuredContent }), _meta: { kept: true } };
    expect(payloadOf(result, new Set())).toEqual(before);
    expect(withPayload(result, after, false, new Set())).toEqual({
      content: blocks,
      structuredContent: structured,
      _meta: { kept: true },
    });
  },
);
