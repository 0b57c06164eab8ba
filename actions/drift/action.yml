name: terragucci drift
description: Checks every unit for changes made outside the code, and keeps one issue that lists them.

inputs:
  share:
    description: The part of the units that this job checks, such as 2/3. Unset, it checks all.
  working-directory:
    description: The folder that has terragucci.yml and the units.
    default: .
  token:
    description: Writes the issue, the ledger and the drift pull request.
    default: ${{ github.token }}
  app-id:
    description: The id or client id of a GitHub App, which then fetches, pushes, merges and opens pull requests in place of token. Its token is renewed while the step runs.
  app-private-key:
    description: The App's private key, in PEM form. Keep it in the secret of an environment that pull requests cannot use.

outputs:
  drifted:
    description: The paths of the units that have drifted, as a JSON list.
  issue:
    description: The number of the drift issue while it is open, or empty.
  pull-request:
    description: The number of the pull request that writes drift back, or empty.

runs:
  using: node24
  main: main.js
