# Copy to .github/workflows/shipboard-deploy.yml: the name must not keep "-custom".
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
  gate:
    runs-on: ubuntu-slim
    permissions: { actions: read, checks: read, contents: read, deployments: read, issues: read, statuses: read }
    outputs: { ticket: "${{ steps.gate.outputs.ticket }}" }
    steps:
      - id: gate
        uses: _OWNER_/shipboard/actions/deploy-gate@v1
        with: { sha: "${{ inputs.sha }}", order: "${{ inputs.order }}", force: "${{ inputs.force }}" }
  deploy:
    needs: gate
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions: { contents: read, deployments: write, id-token: write }
    steps:
      - &login # Toolchains and logins come first: if they fail, there is nothing to roll back.
        uses: aws-actions/configure-aws-credentials@8df5847569e6427dd6c4fb1cf565c83acfa8afa7 # v6.0.0
        with: { role-to-assume: "${{ vars.AWS_ROLE }}", aws-region: "${{ vars.AWS_REGION }}" }
      - uses: _OWNER_/shipboard/actions/deploy@v1
        with: { phase: begin, ticket: "${{ needs.gate.outputs.ticket }}" }
      - &release # Your own steps. The rollback job repeats them for the last good commit.
        if: env.SHIPBOARD_SHA
        working-directory: shipboard-checkout
        run: ./deploy.sh
      - uses: _OWNER_/shipboard/actions/deploy@v1
        with: { phase: finish }
  rollback:
    needs: [gate, deploy]
    if: always() && needs.gate.result == 'success' && needs.deploy.result != 'success'
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions: { contents: read, deployments: write, id-token: write }
    steps:
      - *login
      - { uses: _OWNER_/shipboard/actions/rollback@v1, with: { phase: begin } }
      - *release
      - { uses: _OWNER_/shipboard/actions/rollback@v1, with: { phase: finish } }
