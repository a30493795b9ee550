export { ChaosCase, type ChaosCaseInput, type Effects } from "./case.ts";
export * from "./effects.ts";
export { ChaosExperiment, type ExperimentSettings, type Task } from "./experiment.ts";
export { ChaosPlugin } from "./plugin.ts";
