import { serveRest } from "../../boundaries/rest/serve.ts";
import { lookUp } from "../../core/catalog.ts";
import type { TrialContext } from "../context.ts";

/** Serves each world that has routes at `MISFIRE_<NAME>_URL`. */
export async function wireRest(trial: TrialContext): Promise<void> {
  for (const host of trial.hosts) {
    const routes = (await lookUp(trial.loaded.catalog.worlds, host.name)?.routes?.()) ?? [];
    if (routes.length === 0) continue;
    const url: string = await trial.serve(`rest-${host.name}`, (request, response, path) =>
      serveRest({ engine: trial.engine, host, routes, url }, request, response, path),
    );
    trial.env[`MISFIRE_${host.name.toUpperCase().replace(/\W/g, "_")}_URL`] = url;
  }
}
