name: Checkout
description: Stands in for actions/checkout, and fetches from the local GitHub.
inputs:
  ref: { description: The ref or commit; by default that of the run., default: "" }
  repository: { description: The repository., default: "${{ github.repository }}" }
  token: { description: The token to fetch with., default: "${{ github.token }}" }
  path: { description: A directory in the workspace., default: "." }
  fetch-depth: { description: How many commits to fetch; 0 fetches all., default: "1" }
  persist-credentials: { description: Whether the token stays in the checkout., default: "true" }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        REF: ${{ inputs.ref || github.sha }}
        REPOSITORY: ${{ inputs.repository }}
        TOKEN: ${{ inputs.token }}
        CHECKOUT_DIRECTORY: ${{ inputs.path }}
        DEPTH: ${{ inputs.fetch-depth }}
        PERSIST: ${{ inputs.persist-credentials }}
      run: |
        mkdir -p -- "$CHECKOUT_DIRECTORY" && cd -- "$CHECKOUT_DIRECTORY"
        git init --quiet --initial-branch=main
        git config remote.origin.url "$GITHUB_SERVER_URL/$REPOSITORY"
        git config remote.origin.fetch '+refs/heads/*:refs/remotes/origin/*'
        credentials=$(printf 'x-access-token:%s' "$TOKEN" | base64 | tr -d '\n')
        echo "::add-mask::$credentials"
        header="http.$GITHUB_SERVER_URL/.extraheader"
        git config "$header" "AUTHORIZATION: basic $credentials"
        if [ "$DEPTH" = 0 ]; then
          git fetch --quiet --tags origin
          git fetch --quiet origin -- "$REF"
        else
          git fetch --quiet --no-tags --depth="$DEPTH" origin -- "$REF"
        fi
        git checkout --quiet --force --detach FETCH_HEAD
        [ "$PERSIST" = true ] || git config --unset "$header"
        git log -1 --format='HEAD is now at %H'
