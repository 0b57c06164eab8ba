name: terragucci check
description: Checks the format of the files and the inputs of the reached units, and annotates what it finds.

inputs:
  working-directory:
    description: The folder that has terragucci.yml and the units.
    default: .
  token:
    description: Fetches the history that a shallow checkout lacks. It needs contents read.
    default: ${{ github.token }}
  app-id:
    description: The id or client id of a GitHub App, which then fetches, pushes, merges and opens pull requests in place of token. Its token is renewed while the step runs.
  app-private-key:
    description: The App's private key, in PEM form. Keep it in the secret of an environment that pull requests cannot use.
  base:
    description: The ref to compare with. By default the event's base.
  all:
    description: Whether to check the inputs of every unit.
    default: 'false'

outputs:
  format:
    description: '`failed` where a file is not formatted or does not parse, else `passed`.'
    value: ${{ steps.check.outputs.format }}

runs:
  using: composite
  steps:
    - id: check
      shell: sh
      env:
        INPUT_DIRECTORY: ${{ inputs.working-directory }}
        INPUT_TOKEN: ${{ inputs.token }}
        TERRAGUCCI_APP_ID: ${{ inputs.app-id }}
        TERRAGUCCI_APP_PRIVATE_KEY: ${{ inputs.app-private-key }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_ALL: ${{ inputs.all }}
      # Through env, because sh drops a variable with a hyphen in its name. The setup action names the runner's Node.
      run: exec env "INPUT_WORKING-DIRECTORY=$INPUT_DIRECTORY" "${TERRAGUCCI_NODE:-node}" "$GITHUB_ACTION_PATH/main.js"
