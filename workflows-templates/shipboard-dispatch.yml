# Copy to .github/workflows/shipboard-dispatch.yml. Shipboard finds its workflows by their file names.
# Replace _OWNER_/shipboard with your own copy of Shipboard, and v1 with its commit.
name: Shipboard dispatch

on:
  schedule: [{ cron: "23 * * * *" }] # Moving a card raises no event, so this is the backstop.
  issues: { types: [opened, edited, closed, reopened, labeled, unlabeled] }
  issue_comment: { types: [created, deleted] } # Each edit of a ledger would leave a skipped run.
  milestone: { types: [created, edited, opened, closed, deleted] }
  # List each CI workflow by its name. The dispatcher polls through the runs of any other, which bills their minutes.
  workflow_run: { workflows: [Shipboard card, Shipboard deploy, CI], types: [completed] }
  repository_dispatch: { types: [shipboard] }
  workflow_dispatch:
    inputs:
      command:
        description: What to do
        type: choice
        default: tick
        options: [tick, go, approve, resume, cancel, revert, pause, freeze, unfreeze, rollback, doctor]
      card: { description: The card's issue number, type: string }
      dry-run: { description: Only show what would be done, type: boolean, default: false }

permissions: {}
cache-mode: none

jobs:
  shipboard:
    uses: _OWNER_/shipboard/.github/workflows/dispatch.yml@v1
    permissions:
      actions: write
      checks: read
      contents: read
      deployments: read
      issues: write
      pull-requests: write
      statuses: read
    with:
      command: ${{ inputs.command || 'tick' }}
      card: ${{ inputs.card || '' }}
      dry-run: ${{ inputs.dry-run || false }}
    secrets: # An App (with the variable SHIPBOARD_APP_CLIENT_ID), or else a personal token.
      SHIPBOARD_APP_KEY: ${{ secrets.SHIPBOARD_APP_KEY }}
      SHIPBOARD_TOKEN: ${{ secrets.SHIPBOARD_TOKEN }}
