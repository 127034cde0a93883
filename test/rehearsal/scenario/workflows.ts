import { stringify } from "yaml";

const createJobs = (run: string) => ({
  work: {
    "runs-on": "ubuntu-slim",
    env: { TOKEN: `\${{ secrets.SHIPBOARD_TOKEN }}`, COMMAND: `\${{ inputs.command }} \${{ inputs.card }}` },
    steps: [{ run }],
  },
});

/** Tiny workflows in place of Shipboard's. The dispatcher runs a shell command on each tick and override. */
export const createShellDispatcher = (run: string) => ({
  ".github/workflows/shipboard-dispatch.yml": stringify({
    on: {
      schedule: [{ cron: "0 * * * *" }],
      workflow_dispatch: { inputs: { command: { type: "string" }, card: { type: "string" } } },
    },
    jobs: createJobs(run),
  }),
  ".github/workflows/shipboard-card.yml": stringify({ on: "workflow_dispatch", jobs: createJobs("true") }),
  ".github/workflows/shipboard-relay.yml": stringify({ on: "pull_request_review", jobs: createJobs("true") }),
});

/** The same for JavaScript, which gets `api(method, path, body)` on the repository. It needs `token: pat`. */
export const createScriptDispatcher = (program: string) =>
  createShellDispatcher(`node --input-type=module <<'END'
const api = async (method, path, body) => {
  const url = process.env.GITHUB_API_URL + "/repos/acme/app" + path;
  const reply = await fetch(url, { method, body: JSON.stringify(body), headers: { authorization: "token " + process.env.TOKEN } });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
};
${program}
END`);
