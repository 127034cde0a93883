name: Reusable dispatcher

on:
  workflow_call:
    inputs:
      command: { description: The override., type: string, default: tick }
      column-field:
        {
          description: The issue field that holds the columns. Changes of other fields start no runner.,
          type: string,
          default: "",
        }
      card: { description: The issue number of the card that it is for., type: string, default: "" }
      dry-run: { description: Only show what would be done., type: boolean, default: false }
    secrets:
      SHIPBOARD_APP_KEY:
        { description: The private key of the App that SHIPBOARD_APP_CLIENT_ID names., required: false }
      SHIPBOARD_TOKEN: { description: A personal token in place of an App., required: false }

permissions: {}
cache-mode: none

jobs:
  # Outside the group, where a newer run would replace this one and its inputs with it.
  record:
    if: >-
      github.event_name == 'workflow_dispatch' && (inputs.command != 'tick' || inputs.dry-run)
      && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-slim
    timeout-minutes: 5
    steps:
      - uses: $/actions/record
        with:
          command: ${{ inputs.command }}
          card: ${{ inputs.card }}
          dry-run: ${{ inputs.dry-run }}

  dispatch:
    needs: record
    # Only on the default branch. Of issue, comment and milestone events, these start no runner: a bot's; the
    # pipeline writing or editing its own text; a new comment with no command; a label that means nothing here;
    # with `column-field`, a change of another field, and a new issue outside a milestone.
    # The end of a CI run starts one only for a card's branch or a bot's push.
    if: >-
      !cancelled()
      && (github.event_name == 'schedule' || github.ref == format('refs/heads/{0}', github.event.repository.default_branch))
      && (github.event_name != 'workflow_run'
      || startsWith(github.event.workflow_run.path, '.github/workflows/shipboard-')
      || startsWith(github.event.workflow_run.head_branch, 'shipboard/')
      || (github.event.workflow_run.event == 'push'
      && (github.event.workflow_run.actor.type == 'Bot' || github.event.workflow_run.triggering_actor.type == 'Bot')))
      && (github.event_name != 'milestone' || github.event.sender.type != 'Bot')
      && (!startsWith(github.event_name, 'issue') || (
      github.event.sender.type != 'Bot'
      && !(startsWith((github.event.comment || github.event.issue).body, '<!-- shipboard')
      && contains(fromJSON('["opened", "created", "edited"]'), github.event.action)
      && github.event.sender.login == (github.event.comment || github.event.issue).user.login)
      && (github.event.action != 'created' || contains(github.event.comment.body, '/agent'))
      && (github.event.action != 'opened' || !inputs.column-field || github.event.issue.milestone)
      && (!startsWith(github.event.action, 'field_') || !inputs.column-field || github.event.issue_field.name == inputs.column-field)
      && (!endsWith(github.event.action, 'labeled') || github.event.label.name == 'approved' || startsWith(github.event.label.name, 'profile:'))))
    # On the job, so that a run that is skipped replaces no pending one.
    concurrency:
      group: shipboard-dispatch
    runs-on: ubuntu-slim
    timeout-minutes: 15
    permissions:
      actions: write
      checks: read
      contents: read
      deployments: read
      issues: write
      pull-requests: write
      statuses: read
    steps:
      - uses: $/actions/dispatch
        with:
          app-client-id: ${{ vars.SHIPBOARD_APP_CLIENT_ID }}
          app-key: ${{ secrets.SHIPBOARD_APP_KEY }}
          token: ${{ secrets.SHIPBOARD_TOKEN }}
          paused: ${{ vars.PIPELINE_PAUSED }}
