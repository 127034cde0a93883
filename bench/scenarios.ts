// The benchmark scenarios. The model responds immediately and the checks are trivial, so all time is overhead.
import type { ScenarioInput } from "../test/support/rehearse.ts";
import { smallCard } from "./small-card.ts";

type Story = ScenarioInput["story"];
type Script = NonNullable<NonNullable<Story[number]["card"]>["model"]>;

/** Shorter than the defaults, to save time. As with the defaults, the card's runner exits before the dispatcher. */
export const WARM_WAIT_SECONDS = 15;
export const LINGER_SECONDS = 20;
export const QUEUED_CARD_COUNT = 8;

export const createScenario = (
  steps: Story,
  config: object = {},
  github: ScenarioInput["github"] = {},
): ScenarioInput => ({
  files: { "check.sh": "test -s README.md\n", "README.md": "# Shop\n" },
  ci: "sh check.sh",
  config: { checks: ["sh check.sh"], ...config },
  github: { latency: "50ms", "job-start": "10s", ...github },
  story: steps,
});

export const createCard = (id: string, more: Script = {}) => ({
  id,
  title: `Add the page ${id}`,
  body: `The shop needs the page ${id}.md, with a greeting.`,
  model: { planner: [{ files: [`${id}.md`] }], implementer: [{ run: `echo Hello > ${id}.md` }], ...more },
});

export const createApprovalWait = (card: string) => ({ wait: { card, column: "Awaiting approval" } });

/** Five steps: plan, build, verify, fix, verify. */
const withOneFix: Story = [
  {
    card: createCard("page", {
      "bug-reviewer": [{ findings: [{ file: "page.md", text: "The greeting names nobody." }] }, { findings: [] }],
      fixer: [{ run: "echo Hello, reader > page.md" }],
    }),
  },
  createApprovalWait("page"),
];

function createBatchScenario(github: ScenarioInput["github"]): ScenarioInput {
  const ids = Array.from({ length: QUEUED_CARD_COUNT }, (_, index) => `page-${index + 1}`);
  const steps = [
    ...ids.map((id) => ({ card: createCard(id) })),
    ...ids.map(createApprovalWait),
    ...ids.map((card) => ({ move: { card, to: "Approved" } })),
    ...ids.map((card) => ({ wait: { card, column: "Done" } })),
  ];
  // The cards share this machine's cores, so CI needs a longer start timeout.
  return createScenario(steps, { limits: { parallel: QUEUED_CARD_COUNT }, ci: { "start-within": "5m" } }, github);
}

const upToDate = { required_status_checks: [{ context: "test" }], strict_required_status_checks_policy: true };

export const scenarios = {
  warm: createScenario(withOneFix, { "warm-wait": `${WARM_WAIT_SECONDS}s`, linger: `${LINGER_SECONDS}s` }),
  cold: createScenario(withOneFix, { "warm-wait": "0s", linger: `${LINGER_SECONDS}s` }),
  "done-cards": createScenario([{ card: createCard("page") }, createApprovalWait("page")], {}, { "done-cards": 5_000 }),
  batch: createBatchScenario({}),
  // This rule forces a serial merge queue. Only its CI rounds are counted, so its jobs need no start delay.
  serial: createBatchScenario({ rules: [{ type: "required_status_checks", parameters: upToDate }], "job-start": "0s" }),
  "small-card": smallCard,
  idle: createScenario([]),
};
export type ScenarioName = keyof typeof scenarios;
