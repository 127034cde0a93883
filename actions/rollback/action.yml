name: Shipboard rollback
description: Redeploys the last good commit if this run began a deploy that did not end well.

inputs:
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
    description: The commit that goes live, checked out in the directory shipboard-checkout. Empty if production is untouched.
    value: ${{ steps.rollback.outputs.sha }}

runs:
  using: composite
  steps:
    - id: rollback
      uses: $/.
      with:
        run: rollback
        phase: ${{ inputs.phase }}
        secret-env: ${{ inputs.secret-env }}
        github-token: ${{ inputs.github-token }}
