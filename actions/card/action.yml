name: Shipboard card
description: Works on one card's orders, with the agents and all repository code in a sandbox.

inputs:
  card:
    description: The card's issue number.
    required: true
  order:
    description: The number of the first order to take.
    required: true
  github-token:
    description: The job's own token.
    default: ${{ github.token }}
  anthropic-api-key:
    description: A key for Claude Code.
  claude-code-oauth-token:
    description: A subscription token for Claude Code.
  openai-api-key:
    description: A key for Codex.
  card-secrets:
    description: NAME=value lines for private registries and MCP servers. They never enter the sandbox.
  claude-path:
    description: An installed Claude Code executable. Without it, the pinned release is installed.
  claude-url:
    description: The base URL of Claude's model API, without /v1.
  codex-path:
    description: An installed Codex executable. Without it, the pinned release is installed.
  codex-url:
    description: The base URL of Codex's model API, with /v1.

runs:
  using: composite
  steps:
    - uses: $/.
      with:
        run: card
        card: ${{ inputs.card }}
        order: ${{ inputs.order }}
        github-token: ${{ inputs.github-token }}
        anthropic-api-key: ${{ inputs.anthropic-api-key }}
        claude-code-oauth-token: ${{ inputs.claude-code-oauth-token }}
        openai-api-key: ${{ inputs.openai-api-key }}
        card-secrets: ${{ inputs.card-secrets }}
        claude-path: ${{ inputs.claude-path }}
        claude-url: ${{ inputs.claude-url }}
        codex-path: ${{ inputs.codex-path }}
        codex-url: ${{ inputs.codex-url }}
