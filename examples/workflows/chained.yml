# Written by terragucci init (v1 24e671ab7b0a). Once you change it, init leaves it alone.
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
        with:
          command: plan
      - uses: terragucci/terragucci@v1
        id: check
        if: env.TERRAGUCCI_JOB == 'check'
        with:
          command: check
      - uses: terragucci/terragucci/actions/setup@v1
        if: env.TERRAGUCCI_JOB == 'wave' || env.TERRAGUCCI_JOB == 'drift'
      - uses: terragucci/terragucci/actions/plan-wave@v1
        id: plan
        if: env.TERRAGUCCI_JOB == 'wave'
        with:
          wave: ${{ env.TERRAGUCCI_WAVE }}
          all: ${{ env.TERRAGUCCI_WAVE == '1' && inputs.all == true }}
          unit: ${{ env.TERRAGUCCI_WAVE == '1' && inputs.unit || '' }}
          plan-key: ${{ secrets.TERRAGUCCI_PLAN_KEY }} # zizmor: ignore[secrets-outside-env]
      - uses: terragucci/terragucci/actions/gate@v1
        id: gate
        if: steps.plan.outputs.digest != ''
        with:
          digest: ${{ steps.plan.outputs.digest }}
          plans: ${{ steps.plan.outputs.plans }}
      - uses: terragucci/terragucci/actions/apply-wave@v1
        if: steps.gate.outputs.approved == 'true'
        with:
          digest: ${{ steps.plan.outputs.digest }}
          plans: ${{ steps.plan.outputs.plans }}
          plan-key: ${{ secrets.TERRAGUCCI_PLAN_KEY }} # zizmor: ignore[secrets-outside-env]
      - uses: terragucci/terragucci@v1
        if: env.TERRAGUCCI_JOB == 'apply'
        with:
          command: apply
          plan-key: ${{ secrets.TERRAGUCCI_PLAN_KEY }} # zizmor: ignore[secrets-outside-env]
      - uses: terragucci/terragucci/actions/drift@v1
        if: env.TERRAGUCCI_JOB == 'drift'

  check:
    if: (github.event_name == 'pull_request' && github.event.action != 'closed') || github.event_name == 'merge_group'
    runs-on: *runner
    permissions:
      contents: read
      id-token: *id-token
    env:
      TERRAGUCCI_JOB: check
    outputs:
      format: ${{ steps.check.outputs.format }}
    steps: *steps

  fmt:
    needs: check
    if: >-
      !cancelled() && needs.check.outputs.format == 'failed' &&
      github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: *runner
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.head_ref }}
          persist-credentials: false
      - uses: terragucci/terragucci/actions/setup@v1
      - uses: terragucci/terragucci/actions/fmt@v1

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

  comment:
    if: >-
      github.event_name == 'issue_comment' && github.event.comment.user.type != 'Bot' &&
      contains(github.event.comment.body, '/terragucci')
    runs-on: *runner
    permissions:
      actions: write
      contents: write
      issues: write
      pull-requests: write
      statuses: write
    outputs:
      resume: ${{ steps.comment.outputs.resume }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: terragucci/terragucci@v1
        id: comment
        with:
          command: comment

  # Give the applying jobs no concurrency group: it would drop runs. They take turns by themselves.
  wave-1:
    needs: comment
    if: >-
      !cancelled() &&
      (github.event_name == 'push' || github.event_name == 'workflow_dispatch' || needs.comment.outputs.resume == 'true')
    runs-on: *runner
    permissions: &applying
      actions: read
      contents: write
      issues: write
      pull-requests: write
      statuses: write
      id-token: *id-token
    outputs:
      approved: ${{ steps.gate.outputs.approved }}
    env:
      TERRAGUCCI_JOB: wave
      TERRAGUCCI_WAVE: 1
    steps: *steps

  wave-2:
    needs: wave-1
    if: >-
      !cancelled() && needs.wave-1.result == 'success' && needs.wave-1.outputs.approved != 'false'
    runs-on: *runner
    permissions: *applying
    env:
      TERRAGUCCI_JOB: wave
      TERRAGUCCI_WAVE: 2
    steps: *steps

  # Deeper waves, and whatever else is owed.
  rest:
    needs: [wave-1, wave-2]
    if: ${{ !cancelled() && needs.wave-1.result != 'skipped' }}
    runs-on: *runner
    permissions: *applying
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
