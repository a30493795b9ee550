export { findScenario } from "./find.ts";
export { loadScenario, loadScenarioFile } from "./load-file.ts";
export { scenarioToYaml } from "./write.ts";
