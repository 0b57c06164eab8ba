name: checkout
description: Stands in for actions/checkout, which cannot be fetched without a network.
inputs:
  ref:
    description: A branch, in place of the event's commit.
  persist-credentials:
    description: Must be false.
    default: 'true'
  token:
    description: The job's token.
    default: ${{ github.token }}
runs:
  using: node24
  main: main.mjs
