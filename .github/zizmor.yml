# What zizmor finds and we accept, each with its reason. Run it with `node scripts/zizmor.ts`.
rules:
  unpinned-uses:
    config:
      policies:
        # A template cannot hold the hash of the commit that contains it. `shipboard init` pins one.
        _OWNER_/shipboard/*: ref-pin
        "*": hash-pin
  dangerous-triggers:
    ignore:
      # workflow_run only wakes the dispatcher. It reads nothing from the event, and runs no repository code.
      - shipboard-dispatch.yml
  excessive-permissions:
    ignore:
      # The reusable card job inherits its caller's permissions, so that only callers that use OIDC grant id-token.
      - card.yml
  secrets-outside-env:
    ignore:
      # Private repositories on the free plan have no environments, and a job with one files a Deployment on each run.
      # So whoever can push a workflow can read these secrets. No agent can: workflow files are always protected.
      - card.yml
      - dispatch.yml
      - shipboard-card-custom.yml
