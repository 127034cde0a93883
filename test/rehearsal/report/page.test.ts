import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, type TestContext, test, vi } from "vitest";
import { ScriptedModel } from "../../../src/emulator/llm/index.ts";
import { Recording } from "../../../src/rehearsal/output/recording.ts";
import { CardRegistry } from "../../../src/rehearsal/scenario/card-registry.ts";
import { renderMarkdown } from "../../../src/rehearsal/view/page/markdown.ts";
import { renderPage } from "../../../src/rehearsal/view/page/page.ts";
import { createFixture, createWorkflow } from "../../github/fixture.ts";
import { rehearse } from "../../support/rehearse.ts";
import { openBrowser } from "./browser.ts";

let browser: Browser | null = null;
beforeAll(async () => {
  browser = await openBrowser();
}, 600_000);
afterAll(() => browser?.close());

const MARKUP = `<script>document.title = "ran"</script><img src="picture.png" alt="A chart" onerror="document.title = 'ran'">
<a href="javascript:document.title='ran'">link</a><div id="time" style="position: fixed" data-from="9e9">over</div>
<iframe src="report.json"></iframe><style>body { display: none }</style></div></article><!-- unseen -->`;

async function openReport(file: string, { skip, onTestFinished }: TestContext) {
  if (!browser) return skip("No browser: install Chromium, or set CHROMIUM to its executable.");
  const page = await browser.newPage({ offline: true });
  onTestFinished(() => page.close());
  const unexpectedEvents: string[] = [];
  page.on("request", (request) => request.url().endsWith("report.html") || unexpectedEvents.push(request.url()));
  page.on("console", (message) => unexpectedEvents.push(message.text()));
  page.on("pageerror", (error) => unexpectedEvents.push(error.message));
  await page.goto(pathToFileURL(file).href);
  return { page, unexpectedEvents };
}

test("the slider replays the board and the threads, beside a timeline with costs", async (context) => {
  const files = { ".github/workflows/shipboard-card.yml": createWorkflow("[workflow_dispatch]", "work") };
  const { github, actions, maintainer, client, waitForJob, createPull, root } = createFixture({ files });
  const [model, registry] = [new ScriptedModel(), new CardRegistry()];
  const recording = new Recording({ github, model });
  const advanceClock = async () => {
    await Promise.resolve();
    const now = Date.now();
    await vi.waitUntil(() => Date.now() > now + 5, { interval: 2 });
  };

  await advanceClock();
  const issue = maintainer.createIssue({ title: "Free <b>shipping</b>", body: MARKUP });
  const item = maintainer.addToBoard(issue, "To-Do");
  registry.cards.set("a", { id: "a", title: issue.title, script: {}, item });
  await advanceClock();
  const ledger = maintainer.comment(issue, "| Step |\n|---|\n| Planned |");
  maintainer.move(item, "Building");
  await advanceClock();
  await client.dispatchWorkflow("card", {});
  (await waitForJob("work")).end(false);
  await vi.waitUntil(() => !actions.busy);
  const now = Date.now();
  const run = { card: "a", role: "planner", engine: "claude", model: "claude-opus-5-6", resumed: false } as const;
  const timed = { ...run, start: now, end: now };
  vi.spyOn(model, "runs", "get").mockReturnValue([timed]);
  for (const _ of [1, 2]) model.emit("usage", timed, { input: 1_000, output: 500, cacheRead: 0, cacheWrite: 0 });
  maintainer.editComment(ledger, `| Step |\n|---|\n| Built in [a pull request](${github.serverUrl}/acme/app/pull/2) |`);
  maintainer.merge(createPull("shipboard/1-work").pull);
  maintainer.move(item, "Done");
  await advanceClock();
  const file = join(root, "report.html");
  writeFileSync(file, renderPage({ github, actions, model, registry }, recording, null));

  const { page, unexpectedEvents } = await openReport(file, context);
  const getVisibleState = async () => ({
    column: await page.locator(".column:has(.item:visible) h3").allInnerTexts(),
    ledger: await page.locator("#issue-1 td:visible").allInnerTexts(),
    pull: await page.locator(".pull .state:visible").allInnerTexts(),
  });
  const ending = { column: ["Done"], ledger: ["Built in a pull request"], pull: ["Merged"] };
  expect(await getVisibleState()).toEqual(ending);
  expect(await page.locator(".item:visible").innerText()).toContain("Free <b>shipping</b>");
  expect(await page.locator("tr.card").innerText()).toMatch(/failure.*1 min\s+\$0\.006/s);
  expect(await page.locator("tr.agent").innerText()).toMatch(/planner.*3,000 tokens\s+\$0\.028/s);
  await page.getByRole("link", { name: "a pull request" }).click();
  expect(page.url()).toMatch(/#issue-2$/);

  await page.getByLabel("Time", { exact: true }).fill("0");
  expect(await getVisibleState()).toEqual({ column: [], ledger: [], pull: [] });
  await page.getByLabel("Next move").click();
  expect(await getVisibleState()).toEqual({ column: ["To-Do"], ledger: [], pull: [] });
  await page.getByLabel("Next move").click();
  expect(await getVisibleState()).toEqual({ column: ["Building"], ledger: ["Planned"], pull: [] });
  await page.clock.install();
  await page.getByRole("button", { name: "Play" }).click();
  await page.clock.runFor(13_000);
  expect(await getVisibleState()).toEqual(ending);
  expect([await page.title(), unexpectedEvents]).toEqual(["Shipboard rehearsal", []]);
});

test("a failed rehearsal writes a page with the error", async (context) => {
  await using outcome = await rehearse(
    {
      github: { schedule: false },
      story: [{ draft: { id: "a", title: "Idea", column: "Draft" } }, { wait: { card: "a", column: "Done" } }],
    },
    { mayFail: true, signal: context.signal },
  );
  const file = join(outcome.out, "report.html");
  expect(readFileSync(file, "utf8")).not.toContain("REHEARSAL-SECRET");

  const { page, unexpectedEvents } = await openReport(file, context);
  expect(await page.getByRole("alert").innerText()).toContain("The story stopped at step 2");
  expect(await page.getByLabel("Draft").innerText()).toContain("Idea");
  expect(unexpectedEvents).toEqual([]);
});

test("Markdown keeps what GitHub shows, and drops scripts, external resources and page markup", () => {
  const toHtml = (markdown: string) => String(renderMarkdown(markdown, "http://github.localhost"));
  expect(toHtml(MARKUP).match(/<\w[^>]*>/g)).toEqual(["<em>", "<p>", '<a rel="noreferrer">', "<div>", "<p>"]);
  expect(toHtml(MARKUP)).not.toContain("unseen");
  expect(toHtml("<details open><summary>More</summary>\n\n- [x] done\n\n</details>")).toMatch(
    /^<details open>.*<input type="checkbox" disabled checked/s,
  );
  expect(toHtml("<http://github.localhost/acme/app/pull/3>")).toBe('<p><a href="#issue-3">#3</a></p>');
  expect(toHtml("> [!WARNING]\n> Careful")).toContain('<blockquote class="alert"><b>warning</b><p>Careful');
  expect(toHtml('![<script>x</script> &lt;b&gt;](a.png) <img alt="<script>">')).not.toMatch(/<script|<b>/);
});
