name: Shipboard
description: Carries a GitHub Projects card to production with headless coding agents. Use it through the actions in actions/.
branding: { icon: anchor, color: blue }

inputs:
  run:
    description: "The part to run: dispatch, record, relay, card, deploy-gate, deploy or rollback."
    required: true
  github-token:
    description: The job's own token.
    default: ${{ github.token }}
  app-client-id:
    description: "dispatch: the GitHub App's client ID."
  app-key:
    description: "dispatch: the GitHub App's private key."
  token:
    description: "dispatch: a personal token, in place of an App."
  paused:
    description: "dispatch: the variable PIPELINE_PAUSED."
  command:
    description: "record: the override."
  dry-run:
    description: "record: true to only show what would be done."
  card:
    description: "record, card: the card's issue number."
  order:
    description: "card, deploy-gate: the number of the dispatcher's order."
  anthropic-api-key:
    description: "card: a key for Claude Code."
  claude-code-oauth-token:
    description: "card: a subscription token for Claude Code."
  openai-api-key:
    description: "card: a key for Codex."
  card-secrets:
    description: "card: NAME=value lines for private registries and MCP servers."
  claude-path:
    description: "card: an installed Claude Code executable."
  claude-url:
    description: "card: the base URL of Claude's model API, without /v1."
  codex-path:
    description: "card: an installed Codex executable."
  codex-url:
    description: "card: the base URL of Codex's model API, with /v1."
  sha:
    description: "deploy-gate: the commit to deploy."
  force:
    description: "deploy-gate: true to pass a freeze, or to return to a commit that was good."
  ticket:
    description: "deploy: the gate's output of that name."
  phase:
    description: "deploy, rollback: all, begin or finish."
  secret-env:
    description: "deploy, rollback: NAME=value lines for the commands."

outputs:
  ticket:
    description: "deploy-gate: what the deploy action needs."
  sha:
    description: "deploy-gate, deploy, rollback: the commit that goes live."
  kind:
    description: "deploy-gate: deploy or rollback."
  last-good:
    description: "deploy-gate: the last good commit, or none."

runs:
  using: node24
  main: dist/index.js
