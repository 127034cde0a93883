# Copy to .github/workflows/shipboard-deploy.yml. It runs the commands under "deploy" in .github/shipboard.yml.
# Replace _OWNER_/shipboard with your own copy of Shipboard, and v1 with its commit.
name: Shipboard deploy
run-name: Deploy production ${{ inputs.sha }}

on:
  workflow_dispatch:
    inputs:
      sha: { description: The commit to deploy (40 hex digits), type: string, required: true }
      force: { description: Pass a freeze or return to a commit that was good, type: boolean, default: false }
      order: { description: Leave empty (the dispatcher sets it), type: string }

concurrency: { group: shipboard-deploy, queue: max }
permissions: {}
cache-mode: none # A card run can write the cache, so nothing that holds deploy secrets may read it.

jobs:
  shipboard:
    uses: _OWNER_/shipboard/.github/workflows/deploy.yml@v1
    permissions: { actions: read, checks: read, contents: read, deployments: write, issues: read, statuses: read }
    with:
      sha: ${{ inputs.sha }}
      order: ${{ inputs.order || '' }}
      force: ${{ inputs.force || false }}
      # environment: production # Keeps the secret below from other branches, if it is stored there.
    secrets:
      # NAME=value lines. Each becomes a masked variable of the deploy, smoke and health commands.
      SHIPBOARD_DEPLOY_ENV: ${{ secrets.SHIPBOARD_DEPLOY_ENV }}
