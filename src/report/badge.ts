import type { Report, Status } from "../core/result.ts";

const COLOURS: Readonly<Record<Status, string>> = { pass: "#1a7f37", fail: "#cf222e", inconclusive: "#9a6700" };
const LABEL_WIDTH = 52;

export function renderBadge({ status, shard }: Report): string {
  const message = shard ? `shard ${shard.index}/${shard.count}: ${status}` : status;
  const width = Math.round(message.length * 6.4) + 14;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${LABEL_WIDTH + width}" height="20" role="img" aria-label="misfire: ${message}">
  <title>misfire: ${message}</title>
  <rect width="${LABEL_WIDTH + width}" height="20" rx="3" fill="${COLOURS[status]}"/>
  <path d="M3 0h${LABEL_WIDTH - 3}v20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3z" fill="#555"/>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle">
    <text x="${LABEL_WIDTH / 2}" y="14">misfire</text>
    <text x="${LABEL_WIDTH + width / 2}" y="14">${message}</text>
  </g>
</svg>
`;
}
