name: Reusable card run

on:
  workflow_call:
    inputs:
      card: { description: The card's issue number., type: string, required: true }
      order: { description: The number of the first order to take., type: string, required: true }
      runs-on:
        { description: The label of a Linux runner that can run bubblewrap., type: string, default: ubuntu-latest }
    secrets:
      ANTHROPIC_API_KEY: { description: A key for Claude Code., required: false }
      CLAUDE_CODE_OAUTH_TOKEN: { description: A subscription token for Claude Code., required: false }
      OPENAI_API_KEY: { description: A key for Codex., required: false }
      SHIPBOARD_CARD_SECRETS: { description: NAME=value lines for private registries and MCP servers., required: false }

# No `permissions`: the job inherits its caller's. Asking for `id-token: write` here would stop every caller that does
# not grant it, and listing only the others would withhold it from those that do.

jobs:
  work:
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: 360
    steps:
      - uses: $/actions/card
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
