name: terragucci fmt
description: Formats the files, and pushes the result to the pull request's branch as one commit.

inputs:
  working-directory:
    description: The folder that has terragucci.yml and the units.
    default: .
  token:
    description: Pushes the commit. It needs contents write.
    default: ${{ github.token }}
  app-id:
    description: The id or client id of a GitHub App, which then fetches, pushes, merges and opens pull requests in place of token. Its token is renewed while the step runs.
  app-private-key:
    description: The App's private key, in PEM form. Keep it in the secret of an environment that pull requests cannot use.

runs:
  using: composite
  steps:
    - id: fmt
      shell: sh
      env:
        INPUT_DIRECTORY: ${{ inputs.working-directory }}
        INPUT_TOKEN: ${{ inputs.token }}
        TERRAGUCCI_APP_ID: ${{ inputs.app-id }}
        TERRAGUCCI_APP_PRIVATE_KEY: ${{ inputs.app-private-key }}
      # Through env, because sh drops a variable with a hyphen in its name. The setup action names the runner's Node.
      run: exec env "INPUT_WORKING-DIRECTORY=$INPUT_DIRECTORY" "${TERRAGUCCI_NODE:-node}" "$GITHUB_ACTION_PATH/main.js"
