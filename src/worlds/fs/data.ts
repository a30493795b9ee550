import * as z from "zod";
import { pageSize } from "../fields.ts";
import { normalPath } from "./disk.ts";

const files = z.record(z.string(), z.string()).superRefine((given, context) => {
  const paths = Object.keys(given).map(normalPath);
  const folders = new Set([
    ".",
    ...paths.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))),
  ]);
  for (const path of paths.filter((path) => folders.has(path))) {
    context.addIssue({ code: "custom", path: [path], message: "this is a folder, so it can't be a file too" });
  }
});

export const workspaceSchema = z.strictObject({ files, page_size: pageSize });

export const workspaceData: z.infer<typeof workspaceSchema> = {
  files: {
    "README.md": "# Shop operations\n\nSettings are in config, logs in logs, and finished reports in reports.\n",
    "config/service.conf": "region=eu-west\nworkers=12\ntimeout_seconds=75\nrelease=r-2041\n",
    "data/suppliers.csv": "supplier,lead_days\nNorth Timber,14\nHarbour Glass,9\nValley Paper,4\n",
    "logs/deploy.log": "deployed r-2039\ndeployed r-2040\n",
    "reports/q1.txt": "Q1: 1,284 orders shipped, 37 returned.\n",
    "tmp/export-old.csv": "order_id,total_cents\n1001,50400\n",
  },
  page_size: 50,
};
