import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/build.ts",
    setupFiles: "test/support/environment.ts",
    // Most tests start real processes, which can be slow on a busy machine. None asserts a speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    maxConcurrency: 2,
    // The built package is loaded by Node, as a user's would be.
    server: { deps: { external: [/\/dist\//] } },
  },
});
