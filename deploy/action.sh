#!/usr/bin/env bash
# The body of action.yml.
set -uo pipefail

# The project's own install comes first, so that the CLI matches the library that its agent imports.
cli=node_modules/misfire/dist/cli.js
if [ ! -f "$cli" ]; then
  cli=$GITHUB_ACTION_PATH/dist/cli.js
  [ -f "$cli" ] || (cd "$GITHUB_ACTION_PATH" && npm ci --include=dev --no-audit --no-fund) || exit 2
fi

if [ -n "$INPUT_MERGE" ]; then
  words=(merge "$INPUT_MERGE" --report-dir "$INPUT_REPORT_DIR")
else
  words=(run --report-dir "$INPUT_REPORT_DIR")
  [ -z "$INPUT_SHARD" ] || words+=(--shard "$INPUT_SHARD")
  # Both are the workflow's own text, quoted as for a shell.
  eval "words+=($INPUT_ARGS)" || exit 2
  [ -z "$INPUT_COMMAND" ] || eval "words+=(-- $INPUT_COMMAND)" || exit 2
fi

# A cancelled job signals this shell only. Misfire must hear of it, to end its agents and write a partial report.
node "$cli" "${words[@]}" &
pid=$!
trap 'kill -TERM "$pid"; wait "$pid"' INT TERM
wait "$pid"
code=$?

case $code in
  0) status=pass ;;
  1) status=fail ;;
  *) status=inconclusive ;;
esac
echo "status=$status" >>"$GITHUB_OUTPUT"
if [ -z "$INPUT_SHARD" ] && [ -f "$INPUT_REPORT_DIR/report.md" ]; then
  cat "$INPUT_REPORT_DIR/report.md" >>"$GITHUB_STEP_SUMMARY"
fi
exit "$code"
