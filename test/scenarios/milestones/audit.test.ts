import { expect, test } from "vitest";
import type { Audit } from "../../../src/domain/result.ts";
import { createSimulator } from "../../support/simulator.ts";
import { createPlannedMilestone, expectColumn, postComments, startCards } from "./support.ts";

const AUDIT = "/agent audit\nLook at the money.";
const createAuditPass = (more: Partial<Audit["passes"][number]>) => ({
  ...{ role: "bug-reviewer", area: "src/", findings: [], notReviewed: [], cutShort: null },
  ...more,
});
const createFinding = (line: number, text: string) => ({ file: "src/pay.ts", line, blocking: true, text });

test("each cited line becomes one draft, also when the audit runs again", async () => {
  const simulator = createSimulator();
  const passes = [
    createAuditPass({ findings: [createFinding(1, "Rounds down."), createFinding(2, "Tell @maintainer.")] }),
    createAuditPass({ findings: [createFinding(1, "Loses cents.")] }),
  ];
  const { card, issue, issues } = await createPlannedMilestone(simulator, AUDIT, {
    audit: () => ({ audit: { passes } }),
  });
  await postComments(simulator, card, "/agent Look again.");

  expect(simulator.listSteps(card)).toEqual(["audit", "audit"]);
  expect(issues().map(simulator.getColumn)).toEqual(["Draft", "Draft"]);
  expect(issue("Rounds down.").body).toMatch(/src\/pay.ts:1.*Loses cents/s);
  expect(issues()[1]?.body).not.toMatch(/ @maintainer/);
  expect(simulator.listWrites("push")).toEqual([]);
  await startCards(simulator, issue("Rounds down."));
  expectColumn(simulator, "Awaiting approval", issue("Rounds down."));
});

test("the report ends with what was not reviewed, and never leaves out a pass that was cut short", async () => {
  const simulator = createSimulator();
  const verbosePass = createAuditPass({ notReviewed: Array.from({ length: 30 }, (_, n) => `File ${n}`) });
  const passes = [
    verbosePass,
    verbosePass,
    verbosePass,
    createAuditPass({ area: "lib/", cutShort: "It ran out of turns." }),
  ];
  const { card } = await createPlannedMilestone(simulator, AUDIT, { audit: [{ audit: { passes } }] });
  const gaps = simulator.listComments(card)[0]?.split("### Not reviewed")[1];
  expect(gaps).toMatch(/lib\/.*ran out of turns.*File 0.*and \d+ more/s);
});

test("an audit that finds nothing says so, and leaves the milestone open", async () => {
  const simulator = createSimulator();
  const { card, milestone } = await createPlannedMilestone(simulator, AUDIT);
  expect(simulator.listComments(card)).toEqual([expect.stringContaining("found nothing")]);
  expect([card.state, milestone.state]).toEqual(["open", "open"]);
  simulator.maintainer.editMilestone(milestone, { state: "closed" });
  await simulator.runUntilIdle({ tick: false });
  expectColumn(simulator, "Done", card);
});
