import type { Subject } from "../subject.ts";
import { oneFault } from "./one-fault.ts";
import { plainServers } from "./plain-servers.ts";
import { recovery } from "./recovery.ts";
import { wrapped } from "./wrapped.ts";

export const SUBJECTS: Subject[] = [...oneFault, ...recovery, ...plainServers, ...wrapped];
