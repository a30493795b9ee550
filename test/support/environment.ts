import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";

// No test may find a real credential, endpoint or tracing service.
for (const name of Object.keys(process.env)) {
  if (/^(OPENAI|ANTHROPIC|GOOGLE|GEMINI|AWS|AZURE|LANGSMITH|LANGCHAIN|OTEL|CHAOSLINE)_/.test(name))
    delete process.env[name];
}
Object.assign(process.env, {
  OPENAI_API_KEY: "dummy-openai-key",
  ANTHROPIC_API_KEY: "dummy-anthropic-key",
  GEMINI_API_KEY: "dummy-gemini-key",
  AWS_ACCESS_KEY_ID: "dummy-access-key-id",
  AWS_SECRET_ACCESS_KEY: "dummy-secret-access-key",
  AWS_REGION: "us-east-1",
  AWS_EC2_METADATA_DISABLED: "true",
  OPENAI_AGENTS_DISABLE_TRACING: "1",
  XDG_STATE_HOME: join(tmpdir(), "misfire-test-state"),
  NO_COLOR: "1",
  PYTHONPATH: fileURLToPath(new URL("../../python/src", import.meta.url)),
});

fc.configureGlobal({ seed: 20261225 });
