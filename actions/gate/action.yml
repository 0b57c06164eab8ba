name: terragucci gate
description: Tells whether a planned wave may apply, and asks for the approval if not.

inputs:
  digest:
    description: The output of plan-wave. Where it is empty, nothing is approved.
  plans:
    description: The output of plan-wave. The gate goes by the digest alone.
  working-directory:
    description: The folder that has terragucci.yml and the units.
    default: .
  token:
    description: Reads the ledger and the approvals.
    default: ${{ github.token }}

outputs:
  approved:
    description: Whether the wave may apply, as `true` or `false`.

runs:
  using: node24
  main: main.js
