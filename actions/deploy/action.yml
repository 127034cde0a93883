name: Shipboard deploy
description: Deploys the commit that the gate let through, smoke-tests it, watches it, and records a Deployment.

inputs:
  ticket:
    description: The gate's output of that name. The phase finish needs none.
  phase:
    description: To deploy with steps of your own, use the action twice, with begin before them and finish after them.
    default: all
  secret-env:
    description: NAME=value lines, given to the deploy, smoke and health commands as variables and masked.
  github-token:
    description: The job's own token.
    default: ${{ github.token }}

outputs:
  sha:
    description: The commit that goes live. It is checked out in the directory shipboard-checkout.
    value: ${{ steps.deploy.outputs.sha }}

runs:
  using: composite
  steps:
    - id: deploy
      uses: $/.
      with:
        run: deploy
        ticket: ${{ inputs.ticket }}
        phase: ${{ inputs.phase }}
        secret-env: ${{ inputs.secret-env }}
        github-token: ${{ inputs.github-token }}
