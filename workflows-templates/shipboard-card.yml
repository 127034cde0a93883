# Copy to .github/workflows/shipboard-card.yml. For your own toolchain or services, take shipboard-card-custom.yml.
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
  shipboard:
    uses: _OWNER_/shipboard/.github/workflows/card.yml@v1
    permissions: { actions: read, contents: read } # For OIDC `providers`, add `id-token: write`.
    with:
      card: ${{ inputs.card }}
      order: ${{ inputs.order }}
    secrets: # One key for a model is enough.
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      CLAUDE_CODE_OAUTH_TOKEN: ${{ secrets.CLAUDE_CODE_OAUTH_TOKEN }}
      OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
      SHIPBOARD_CARD_SECRETS: ${{ secrets.SHIPBOARD_CARD_SECRETS }} # Only for private registries.
