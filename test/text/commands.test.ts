import * as fc from "fast-check";
import { expect, test } from "vitest";
import { renderCommandSyntaxError } from "../../src/render/reasons/input.ts";
import { parseCommands } from "../../src/text/commands.ts";

function expectRemedy(body, remedy) {
  const commands = parseCommands(body);
  expect(commands).toMatchObject([{ kind: "malformed" }]);
  expect(renderCommandSyntaxError(commands[0].error, { url: "" })).toContain(remedy);
}

test.each(["go", "approve", "resume", "cancel", "revert", "pass", "help", "status"])(
  "/agent %s is a command",
  (kind) => {
    expect(parseCommands(`/agent ${kind}`)).toEqual([{ kind }]);
    expect(parseCommands(`Hello.\n/agent ${kind} please 🙏`)).toEqual([{ kind }]);
  },
);

test.each([
  "/Agent APPROVE",
  "   /agent   approve  ",
  "\r\n\r\n/agent approve\r\n",
  "\u00a0/agent\u00a0approve",
  "\ufeff/agent approve\u200b",
  "/agent approve!",
  "/agent: approve.",
  "/agent approve\nThanks",
  "/agent please approve",
  "/agent approve, thanks @octocat! 🚀 :shipit: 👍🏽",
  "/agent approve - looks good to me",
  "Looks good, thanks.\r\n\r\n/agent approve please",
  "- checked the form\n- checked the list\n/agent approve",
  '<img src="https://example.com/a.png">\n/agent approve',
  "```\n/agent cancel\n```\n/agent approve",
  "> Ready for you.\n> Write `/agent cancel` to stop.\n\n/agent approve",
  "> Ready\n>\n/agent approve",
  "/agent approve\r\n\r\nOn Tuesday, the pipeline wrote:\r\n> /agent cancel",
  "/agent approve\n\nOn Tue, 5 Jan 2027 at 10:00, github-actions[bot] <\nnotifications@github.com> wrote:\n\n> Ready",
  "/agent approve\n\nAm 05.01.2027 um 10:00 schrieb github-actions[bot]:\n\n> Ready",
  "/agent approve\n\nSent from my iPhone\n\n> On 5 Jan, the pipeline wrote:\n> Ready",
  "/agent approve\n\nThe Octocat\nHead of product and design, Acme",
  "/agent approve\n\nAll the best,\noctocat\n\nThis email is confidential. If you are not the intended recipient, delete it.",
  "/agent approve\n\nVon meinem iPhone gesendet",
  "/agent approve\n\nAm Di., 5. Jan. 2027 um 10:00 Uhr schrieb github-actions[bot] <\nnotifications@github.com>:\n\n> Ready",
  "/agent approve\n-- \nThe Octocat\nall opinions are my own",
  "/agent approve\n\nBest regards,\nThe Octocat\nHead of Engineering | Acme\n+1 555 0100",
  "/agent approve\n________________________________\nFrom: github-actions[bot]\nSent: Tuesday\n\nIt is ready.",
])("an approval counts as people type it: %j", (body) => {
  expect(parseCommands(body)).toEqual([{ kind: "approve" }]);
});

test.each([
  "",
  "> /agent approve",
  "```\n/agent approve\n```",
  "~~~\n/agent approve",
  "    /agent approve",
  "\t/agent approve",
  "`/agent approve`",
  "Write `this:\n/agent approve\n` to approve.",
  "<!--\n/agent approve\n-->",
  "Text <!-- hidden\n/agent approve\n-->",
  "<pre>\n/agent approve\n</pre>",
  "<blockquote>\n\n/agent approve\n\n</blockquote>",
  "Not yet.\n\n________________________________\nFrom: octocat\nSent: Tuesday\nSubject: Re: Greet\n\n/agent approve",
  "No.\n\n-----Original Message-----\n/agent revert",
  "- /agent approve",
  "Do not write /agent approve",
  "/agents approve",
  "/agent/approve.ts is broken",
])("%j is no command", (body) => {
  expect(parseCommands(body)).toEqual([]);
});

test.each([
  "stop",
  "STOP!!",
  "stop please",
  "stop now",
  "stop it",
  "stop working on this",
  "stop, this is the wrong approach",
  "cancel this card",
  "stop\nI will do it myself.",
  "please stop, wrong approach",
  "stop for now",
  "stop 🛑 wrong approach",
  "STOP STOP STOP",
  "stop (wrong repo)",
  "stop—wrong approach",
  "cancel the deploy",
  "cancel my approval",
  "stop working on this, we changed our minds",
])("/agent %j cancels", (text) => {
  expect(parseCommands(`/agent ${text}`)).toEqual([{ kind: "cancel" }]);
});

test.each([
  "go ahead and rename it",
  "stop logging the token",
  "cancel the timer on unmount",
  "resume the upload after a reconnect",
  "help users find the button",
  "status codes should be numbers",
  "pass the signal to fetch",
  "merge the two helpers",
  "retry the request on a 503",
  "accept both date formats",
  "please revert the header's colour",
  "failures should be logged",
  "acceptable, but shorter",
  "add tests",
  "ok, now rename the helper",
  "looks good, but use tabs",
  "no, use tabs",
  "do not log the token",
  "accept 2 or more arguments",
  "run the formatter",
  "simplify",
  "use tabs",
  "改成蓝色",
])("/agent %s is an instruction", (text) => {
  expect(parseCommands(`/agent ${text}`)).toEqual([{ kind: "instruction", text }]);
});

test.each([
  ["aprove", "approve"],
  ["approved", "approve"],
  ["apporve please", "approve"],
  ["lgtm", "approve"],
  ["LGTM 👍", "approve"],
  ["👍", "approve"],
  ["merge", "approve"],
  ["ship it", "approve"],
  ["\napprove", "approve"],
  ["retry", "resume"],
  ["try again", "resume"],
  ["resume?", "resume"],
  ["cancle", "cancel"],
  ["stpo", "cancel"],
  ["abort", "cancel"],
  ["go ahead", "go"],
  ["rollback", "revert"],
  ["hlep", "help"],
  ["lgtm, ship it", "approve"],
  ["approved\n\nNice one, that was quick", "approve"],
  ["merge when green", "approve"],
  ["retry CI", "resume"],
  ["resume, the key is fixed now", "resume"],
  ["go for it", "go"],
  ["status update", "status"],
  ["do not merge this", "cancel"],
  ["hold off", "cancel"],
  ["acept 3 it is checked", "accept"],
])("/agent %j gets the suggestion %s", (text, command) => {
  expectRemedy(`/agent ${text}`, `Did you mean \`/agent ${command}`);
});

test.each([
  "approve if the tests pass",
  "approve?",
  "approve\nbut only after Friday",
  "approve\n\nThanks\nNot yet",
  "approve\n\nThanks,\nThe Octocat\nbut wait for the release",
  "approve\n\n> Ready\n\nOnly once QA agrees.",
  "approve\n- Staging Only",
  "approve\nTomorrow",
  "approve\n\nThanks,\nOctocat\nWait until Monday",
  "approve\nSent with one caveat: do not deploy before Monday",
  "approve\n\n_____\nbut only after #12",
  "approve\nRename the helper too",
  "revert the rename",
  "revert\nonly the CSS",
])("/agent %j asks which was meant", (text) => {
  expectRemedy(`/agent ${text}`, "or to give an instruction?");
});

test("an instruction keeps its further lines, and may start on the next one", () => {
  expect(parseCommands("/agent use\r\n\r\n    this()")).toEqual([{ kind: "instruction", text: "use\n\n    this()" }]);
  expect(parseCommands("/agent\nuse tabs")).toEqual([{ kind: "instruction", text: "use tabs" }]);
  expect(parseCommands("/agent merge\nthe two helpers")).toMatchObject([{ kind: "instruction" }]);
});

test("each command of a comment counts, up to a limit", () => {
  expect(parseCommands("/agent accept 1 checked\n/agent pass\n\n/agent approve")).toMatchObject([
    { kind: "accept", finding: 1, why: "checked" },
    { kind: "pass" },
    { kind: "approve" },
  ]);
  expect(parseCommands("/agent accept 1, 2 and #3 known")).toMatchObject(
    [1, 2, 3].map((finding) => ({ finding, why: "known" })),
  );
  expect(parseCommands("/agent approve\n/agent status\nonly after Monday")[0]).toMatchObject({ kind: "malformed" });
  expectRemedy("/agent go\n".repeat(6_000), "at most 20 commands");
});

test.each([
  "3 it is checked",
  "F3 it is checked",
  "#3: it is checked",
  "finding 3 - it is checked",
  "3\nit is checked",
])("/agent accept %j names its finding and its reason", (rest) => {
  expect(parseCommands(`/agent Accept ${rest}`)).toMatchObject([{ kind: "accept", finding: 3, why: "it is checked" }]);
});

test("/agent fail carries what failed", () => {
  expect(parseCommands("/agent FAIL: the page is blank")).toMatchObject([{ kind: "fail", what: "the page is blank" }]);
});

test.each([
  ["/agent", "instruction"],
  ["/agent fail.", "what failed"],
  ["/agent accept", "number"],
  ["/agent accept 3", "reason"],
  ["/agent accept 3.5 why", "number"],
  ["/agent accept it is fine", "number"],
  ["/agent accept all", "number"],
  ["> they wrote\n/agent approve", "empty line"],
])("%j gets a remedy", expectRemedy);

test("no condition leaves an approval standing, and nothing quoted or fenced is a command", async () => {
  await fc.assert(
    fc.property(fc.string(), fc.constantFrom(" ", "\n", "\n\n"), (words, separator) => {
      expect(parseCommands(`/agent approve${separator}only if ${words}`)).toMatchObject([{ kind: "malformed" }]);
      expect(parseCommands(`> /agent ${words}`)).toEqual([]);
      expect(parseCommands(`\`\`\`\n/agent ${words}\n\`\`\``)).toEqual([]);
    }),
    { seed: 1 },
  );
});
