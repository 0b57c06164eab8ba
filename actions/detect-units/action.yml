name: terragucci detect-units
description: Lists the units that a change reaches, and their waves.

inputs:
  working-directory:
    description: The folder that has terragucci.yml and the units.
    default: .
  token:
    description: Fetches the history that a shallow checkout lacks.
    default: ${{ github.token }}
  app-id:
    description: The id or client id of a GitHub App, which then fetches, pushes, merges and opens pull requests in place of token. Its token is renewed while the step runs.
  app-private-key:
    description: The App's private key, in PEM form. Keep it in the secret of an environment that pull requests cannot use.
  base:
    description: Compare with the merge base of this ref. Unset, the event tells what changed.
  all:
    description: Whether every unit is direct.
    default: 'false'

outputs:
  units:
    description: The paths of the reached units, as a JSON list.
  waves:
    description: A JSON list of the waves, each with its `number` and its `roots`.
  matrix:
    description: A job matrix with a `wave` and its `units` in each entry. Skip the job where `units` is `[]`.

runs:
  using: node24
  main: main.js
