import { readdir } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { formatGateToken } from "../../src/deploy/gate-token.ts";
import { runDeploy, runRollback } from "../../src/deploy/phases.ts";
import { LAST_GOOD_TAG } from "../../src/domain/deploy-order.ts";
import { createConfigFiles, createProduction, TOKEN } from "./production.ts";

/** Deploys only the paths in SHIPBOARD_CHANGED_PATHS. */
const partialDeploy = `
  cp "$SHIPBOARD_CHANGED_PATHS" "$SITE/.told"
  echo "$SHIPBOARD_KIND $SHIPBOARD_SHA $SHIPBOARD_LAST_GOOD" >> "$SITE/.runs"
  [ ! -e "$SITE/.down" ] || [ "$SHIPBOARD_KIND" = deploy ] || exit 3
  while IFS= read -r path; do
    case "$path" in *.html) if [ -e "$path" ]; then cp "$path" "$SITE"; else rm -f "$SITE/$path"; fi ;; esac
  done < "$SHIPBOARD_CHANGED_PATHS"
`;
const smoke = 'if grep -r BROKEN "$SITE"; then exit 1; fi';
const site = {
  ...createConfigFiles({ command: "sh deploy.sh", smoke }),
  "deploy.sh": partialDeploy,
  "a.html": "a1",
  "b é.html": "b1",
};
const listPages = async (directory: string) => (await readdir(directory)).filter((name) => name.endsWith(".html"));

describe("a script that deploys only the changed paths", () => {
  test("gets every path at first, then both sides of a rename and no unchanged path", async () => {
    await using fixture = await createProduction();
    const first = await fixture.commit(site);
    const second = await fixture.commit({ "b é.html": null, "c.html": "b1" });

    expect(await fixture.runWorkflow(first)).toEqual([]);
    expect(await listPages(fixture.site)).toEqual(["a.html", "b é.html"]);
    expect(await fixture.runWorkflow(second)).toEqual([]);

    expect(await fixture.readLiveFile(".told")).toBe("b é.html\nc.html\n");
    expect(await listPages(fixture.site)).toEqual(["a.html", "c.html"]);
    expect(await fixture.readLiveFile(".runs")).toBe(`deploy ${first} \ndeploy ${second} ${first}\n`);
    expect(fixture.listDeployments()).toEqual(["deploy good", "deploy good"]);
  });

  test("rolls back a failed deploy, with the good commit's own script and config", async () => {
    await using fixture = await createProduction();
    await fixture.runWorkflow(await fixture.commit(site));
    const renamed = {
      "deploy.sh": null,
      "new.sh": partialDeploy,
      ...createConfigFiles({ command: "sh new.sh", smoke }),
    };
    const bad = await fixture.commit({ ...renamed, "a.html": "BROKEN", "c.html": "c1" });

    expect(await fixture.runWorkflow(bad)).toEqual(["The smoke test failed."]);

    expect(fixture.listDeployments()).toEqual(["deploy good", "deploy failed", "rollback good"]);
    expect(await fixture.readLiveFile(".told")).toBe(".github/shipboard.yml\na.html\nc.html\ndeploy.sh\nnew.sh\n");
    expect(await listPages(fixture.site)).toEqual(["a.html", "b é.html"]);
    expect(await fixture.readLiveFile("a.html")).toBe("a1");
    expect(fixture.readResult("deploy")).toMatchObject({
      stage: "smoke",
      text: expect.stringContaining("a.html:BROKEN"),
    });
  });

  test("returns from a live commit when a rollback is ordered", async () => {
    await using fixture = await createProduction();
    const first = await fixture.commit(site);
    await fixture.runWorkflow(first);
    await fixture.runWorkflow(await fixture.commit({ "a.html": "a2" }));

    expect(await fixture.runWorkflow(first, { kind: "rollback" })).toEqual([]);

    expect(await fixture.readLiveFile(".told")).toBe("a.html\n");
    expect(await fixture.readLiveFile("a.html")).toBe("a1");
  });

  test("also restores the files of a failed deploy whose rollback failed", async () => {
    await using fixture = await createProduction();
    await fixture.runWorkflow(await fixture.commit(site));
    const bad = await fixture.commit({ "a.html": "BROKEN", "deploy.sh": `${partialDeploy}\ntouch "$SITE/.down"` });
    expect(await fixture.runWorkflow(bad)).toEqual(["The smoke test failed.", "The deploy command failed."]);
    expect(fixture.readResult("rollback")?.text).toContain("exited with code 3");

    // Against the last good commit alone, this revert changes nothing.
    expect(await fixture.runWorkflow(await fixture.commit(site))).toEqual([]);

    expect(await fixture.readLiveFile("a.html")).toBe("a1");
    expect(fixture.listDeployments()).toEqual(["deploy good", "deploy failed", "rollback failed", "deploy good"]);
  });
});

describe("the rollback job", () => {
  test("returns to the tag, with the current config if that commit has none", async () => {
    await using fixture = await createProduction();
    const old = await fixture.commit({ "deploy.sh": partialDeploy, "a.html": "a0" });
    await fixture.git(["tag", LAST_GOOD_TAG, old]);

    await fixture.runWorkflow(await fixture.commit({ ...site, "a.html": "BROKEN" }));

    expect(fixture.listDeployments()).toEqual(["deploy failed", "rollback good"]);
    expect(await fixture.readLiveFile("a.html")).toBe("a0");
  });

  test("fails if there is no good commit", async () => {
    await using fixture = await createProduction();
    await fixture.runWorkflow(await fixture.commit({ ...site, "a.html": "BROKEN" }));

    expect(fixture.listDeployments()).toEqual(["deploy failed"]);
    expect(fixture.readResult("rollback")?.text).toContain("no commit was good before it");
  });

  test("does not change production if setup failed before the deploy began", async () => {
    await using fixture = await createProduction();
    await fixture.runWorkflow(await fixture.commit(site));

    await fixture.runWorkflow(
      await fixture.commit(createConfigFiles({ command: "true" }, { setup: "echo no registry; false" })),
    );

    expect(fixture.listDeployments()).toEqual(["deploy good"]);
    expect(fixture.readResult("deploy")?.text).toContain("no registry");
  });

  test("continues although the good commit's setup no longer works", async () => {
    await using fixture = await createProduction();
    await fixture.git([
      "tag",
      LAST_GOOD_TAG,
      await fixture.commit(createConfigFiles({ command: "true" }, { setup: "false" })),
    ]);

    await fixture.runWorkflow(await fixture.commit(createConfigFiles({ command: "false" })));

    expect(fixture.listDeployments()).toEqual(["deploy failed", "rollback good"]);
  });

  test("does not roll back a failed rollback", async () => {
    await using fixture = await createProduction();
    await fixture.runWorkflow(await fixture.commit(createConfigFiles({ command: "false" })), { kind: "rollback" });
    expect(fixture.listDeployments()).toEqual(["rollback failed"]);
  });

  test("does nothing when an old run's failed jobs are re-run, and nor does the deploy job", async () => {
    await using fixture = await createProduction();
    await fixture.runWorkflow(await fixture.commit(site));
    const bad = await fixture.commit({ "a.html": "BROKEN" });
    await fixture.runWorkflow(bad);
    const [deployAgain, rollbackAgain] = [
      fixture.createContext("deploy", { attempt: 2 }),
      fixture.createContext("rollback", { attempt: 2 }),
    ];
    await fixture.runWorkflow(await fixture.commit({ "a.html": "a3" }));

    await expect(runDeploy(deployAgain, "all", formatGateToken({ kind: "deploy", sha: bad }, 1))).rejects.toThrow(
      "Re-run all jobs",
    );
    expect(await runRollback(rollbackAgain, "all")).toBeNull();
    expect(await fixture.readLiveFile("a.html")).toBe("a3");
  });
});

describe("a workflow with custom steps", () => {
  test("has one Deployment from begin to finish", async () => {
    await using fixture = await createProduction();
    const sha = await fixture.commit(createConfigFiles({ smoke: "test -e installed" }, { setup: "touch installed" }));

    const env = await runDeploy(fixture.createContext("deploy"), "begin", formatGateToken({ kind: "deploy", sha }, 1));
    expect(fixture.listDeployments()).toEqual(["deploy running"]);
    await runDeploy(fixture.createContext("deploy", { env }), "finish", "");

    expect(fixture.listDeployments()).toEqual(["deploy good"]);
  });

  test("is rolled back when its job ends between the two", async () => {
    await using fixture = await createProduction();
    const good = await fixture.commit(createConfigFiles({ smoke: "true" }));
    await fixture.git(["tag", LAST_GOOD_TAG, good]);
    await runDeploy(
      fixture.createContext("deploy"),
      "begin",
      formatGateToken({ kind: "deploy", sha: await fixture.commit({}) }, 1),
    );

    const env = (await runRollback(fixture.createContext("rollback"), "begin")) ?? {};
    await runRollback(fixture.createContext("rollback", { env }), "finish");

    expect(env).toMatchObject({ SHIPBOARD_SHA: good, SHIPBOARD_KIND: "rollback" });
    expect(fixture.listDeployments()).toEqual(["deploy failed", "rollback good"]);
    expect(fixture.readResult("deploy")?.text).toContain("was cancelled");
  });

  test("cannot finish what it has not begun, and the plain workflow needs a command", async () => {
    await using fixture = await createProduction();
    const sha = await fixture.commit(createConfigFiles({ smoke: "true" }));

    await expect(runDeploy(fixture.createContext("deploy"), "finish", "")).rejects.toThrow("No deploy has begun");
    expect(await fixture.runWorkflow(sha)).toEqual([expect.stringContaining("has no deploy command")]);
    expect(fixture.listDeployments()).toEqual([]);
  });
});

test("an empty job output deploys nothing", async () => {
  await using fixture = await createProduction();
  await expect(runDeploy(fixture.createContext("deploy"), "all", "")).rejects.toThrow('"ticket" is empty');
});

describe("secrets", () => {
  test("the action's tokens are in no command's variables or checkout, and setup gets no deploy secret", async () => {
    await using fixture = await createProduction();
    const command = 'env > "$SITE/deploy"; find . -type f -exec cat {} + >> "$SITE/deploy"';
    const sha = await fixture.commit(createConfigFiles({ command }, { setup: 'env > "$SITE/setup"' }));

    await fixture.runWorkflow(sha, { secrets: "CLOUD=open-sesame" });

    expect(await fixture.readLiveFile("deploy")).toContain("CLOUD=open-sesame");
    expect(await fixture.readLiveFile("deploy")).not.toContain(TOKEN);
    expect(await fixture.readLiveFile("setup")).not.toContain("open-sesame");
  });

  test("the uploaded report contains no secret", async () => {
    await using fixture = await createProduction();
    const command = 'echo "::add-mask::minted-just-now"; echo "$CLOUD $DB_PASSWORD minted-just-now in $REGION"; false';
    const given = { secrets: 'CLOUD="open sesame"\nREGION=eu', env: { DB_PASSWORD: "hunter-two" } };

    await fixture.runWorkflow(await fixture.commit(createConfigFiles({ command })), given);

    expect(fixture.readResult("deploy")?.text).toContain("[redacted] [redacted] [redacted] in eu");
    expect(fixture.records.masked).toEqual(expect.arrayContaining(["open sesame", "minted-just-now"]));
    expect(fixture.records.log.join("\n")).not.toContain("add-mask");
  });

  test("text that is not NAME=value lines is rejected without being logged", async () => {
    await using fixture = await createProduction();
    expect(() => fixture.createContext("deploy", { secrets: "open-sesame" })).toThrow(/^(?!.*sesame).*NAME=value/);
  });
});
