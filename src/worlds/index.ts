import type { WorldDefinition } from "../core/world.ts";
import { cost } from "./cost/index.ts";
import { db } from "./db/index.ts";
import { email } from "./email/index.ts";
import { fs } from "./fs/index.ts";
import { http } from "./http/index.ts";
import { payments } from "./payments/index.ts";
import { search } from "./search/index.ts";

export const worlds: WorldDefinition[] = [payments, db, email, fs, http, search, cost];
