# Written by terragucci init (v1 d2928e66b071). Once you change it, init leaves it alone.
name: terragucci

on:
  pull_request:
    types: [opened, synchronize, reopened, closed]
  merge_group:
  push:
    branches:
      - main
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      all:
        description: Roll out every unit
        type: boolean
        default: false
      unit:
        description: Bring the units of this glob back to the code
        type: string
      started-for:
        description: Leave this empty. It is for the runs that terragucci starts
        type: string
  schedule:
    - cron: '17 5 * * *' # the check for drift
    - cron: '47 */2 * * *' # catch-up alone. The conditions below repeat this text

permissions: {}

jobs:
  plan:
    if: (github.event_name == 'pull_request' && github.event.action != 'closed') || github.event_name == 'merge_group'
    runs-on: &runner ubuntu-latest # of every job
    permissions:
      contents: read
      pull-requests: write
      statuses: write
      id-token: &id-token none # "write" for a cloud log-in with OIDC
    env:
      TERRAGUCCI_JOB: plan
    # The jobs share these steps, and TERRAGUCCI_JOB picks among them.
    steps: &steps
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      # Add your cloud log-in, or a key for private modules, here.

      - uses: terragucci/terragucci@v1
        if: env.TERRAGUCCI_JOB == 'plan'
      - uses: terragucci/terragucci@v1
        if: env.TERRAGUCCI_JOB == 'apply'
        with:
          all: ${{ inputs.all == true }}
          unit: ${{ inputs.unit }}
          plan-key: ${{ secrets.TERRAGUCCI_PLAN_KEY }} # zizmor: ignore[secrets-outside-env]
      - uses: terragucci/terragucci@v1
        if: env.TERRAGUCCI_JOB == 'drift'

  close:
    if: >-
      github.event.action == 'closed' &&
      github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: *runner
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.base.ref }}
          persist-credentials: false
      - uses: terragucci/terragucci@v1
        with:
          command: close

  # Give the applying jobs no concurrency group: it would drop runs. They take turns by themselves.
  apply:
    if: >-
      github.event_name == 'push' || github.event_name == 'workflow_dispatch' ||
      (github.event_name == 'issue_comment' && github.event.comment.user.type != 'Bot' &&
      contains(github.event.comment.body, '/terragucci'))
    runs-on: *runner
    permissions:
      actions: write
      contents: write
      issues: write
      pull-requests: write
      statuses: write
      id-token: *id-token
    env:
      TERRAGUCCI_JOB: apply
    steps: *steps

  # Starts the run that a merge with GITHUB_TOKEN does not, and takes up what a lost run left.
  catch-up:
    if: github.event_name == 'schedule'
    runs-on: *runner
    permissions:
      actions: write
      contents: write
      issues: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: terragucci/terragucci@v1
        with:
          command: catch-up

  drift:
    if: github.event_name == 'schedule' && github.event.schedule != '47 */2 * * *'
    runs-on: *runner
    permissions:
      contents: write
      issues: write
      pull-requests: write
      id-token: *id-token
    env:
      TERRAGUCCI_JOB: drift
    steps: *steps
