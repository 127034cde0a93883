# Copy to .github/workflows/shipboard-relay.yml.
# Replace _OWNER_/shipboard with your own copy of Shipboard, and v1 with its commit.
# Pull request events run the branch's copy of a workflow, so this one holds no secret. It only wakes the dispatcher.
name: Shipboard relay

on:
  pull_request: { types: [closed, synchronize] }
  pull_request_review: { types: [submitted] }
  push: { branches-ignore: ["shipboard/**"] } # The job runs for the default branch only. You can name it here instead.

permissions: {}
cache-mode: none

jobs:
  relay:
    if: >-
      github.event.sender.type != 'Bot' && (
      (github.event_name == 'push' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch))
      || (startsWith(github.event.pull_request.head.ref, 'shipboard/')
      && github.event.pull_request.head.repo.full_name == github.repository))
    runs-on: ubuntu-slim
    timeout-minutes: 5
    permissions:
      actions: write
    steps:
      - uses: _OWNER_/shipboard@v1
        with:
          run: relay
