name: Misfire
description: Run an agent under faults, and fail if it does harm or hides a failure. Needs Node 20.19 or later on PATH.
branding: {icon: zap-off, color: red}

inputs:
  command:
    description: The agent's command, quoted as for a shell. By default the one in misfire.config.yaml.
    default: ""
  args:
    description: The selection and options of misfire run, such as "--tag smoke --trials 10".
    default: ""
  shard:
    description: Run one part of the trials, as I/N.
    default: ""
  merge:
    description: A folder that holds the shards' report folders. They are joined, and nothing is run.
    default: ""
  report-dir:
    description: Where the reports and bundles go.
    default: misfire-report
  working-directory:
    description: Where to run.
    default: .

outputs:
  status:
    description: pass, fail or inconclusive.
    value: ${{ steps.misfire.outputs.status }}

runs:
  using: composite
  steps:
    - id: misfire
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: exec bash "$GITHUB_ACTION_PATH/deploy/action.sh"
      env:
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_SHARD: ${{ inputs.shard }}
        INPUT_MERGE: ${{ inputs.merge }}
        INPUT_REPORT_DIR: ${{ inputs.report-dir }}
