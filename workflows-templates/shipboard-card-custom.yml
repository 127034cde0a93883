# Copy to .github/workflows/shipboard-card.yml: the name must not keep "-custom".
# Replace _OWNER_/shipboard with your own copy of Shipboard, and v1 with its commit.
name: Shipboard card
run-name: "Card #${{ inputs.card }}, order ${{ inputs.order }}"

on:
  workflow_dispatch: # The dispatcher starts it.
    inputs:
      card: { description: The card's issue number, type: string, required: true }
      order: { description: The number of the order, type: string, required: true }

concurrency:
  group: shipboard-card-${{ inputs.card }}

permissions: {}

jobs:
  work:
    runs-on: ubuntu-latest
    timeout-minutes: 360
    permissions: { actions: read, contents: read } # For OIDC `providers`, add `id-token: write`.
    services:
      postgres: # Open its port to the sandbox in .github/shipboard.yml.
        image: postgres:18
        env: { POSTGRES_PASSWORD: test }
        ports: ["5432:5432"]
        options: --health-cmd pg_isready --health-interval 2s --health-retries 30
    steps:
      # These steps run outside the sandbox, beside your keys. Install tools here, and run no repository code.
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with: { node-version: 26, package-manager-cache: false }
      - uses: _OWNER_/shipboard/actions/card@v1
        with:
          card: ${{ inputs.card }}
          order: ${{ inputs.order }}
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          claude-code-oauth-token: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          card-secrets: ${{ secrets.SHIPBOARD_CARD_SECRETS }}
          claude-path: ${{ vars.SHIPBOARD_CLAUDE_PATH }}
          claude-url: ${{ vars.SHIPBOARD_CLAUDE_URL }}
          codex-path: ${{ vars.SHIPBOARD_CODEX_PATH }}
          codex-url: ${{ vars.SHIPBOARD_CODEX_URL }}
