import { expect, test, vi } from "vitest";
import { RateLimitError } from "../../src/github/api/errors.ts";
import { HOUR, MINUTE, SECOND } from "../../src/util/values.ts";
import { createFixture, type Fault, matchSetupError, runWithFakeTimers } from "./fixture.ts";

const createJsonResponse = (status: number, body: object, headers = {}) => Response.json(body, { status, headers });

function injectOnce(fault: Fault): Fault {
  let used = false;
  return (request, forward) => {
    if (used) return forward();
    used = true;
    return fault(request, forward);
  };
}

const respondWithServerError: Fault = async (_, forward) => {
  await forward();
  return createJsonResponse(502, { message: "Bad Gateway" });
};
const dropConnection: Fault = async (_, forward) => {
  await forward();
  throw new TypeError("fetch failed");
};
const truncateBody: Fault = async (_, forward) => {
  await forward();
  return new Response(new ReadableStream({ pull: (stream) => stream.error(new TypeError("terminated")) }));
};

test.for([
  ["a server error", respondWithServerError],
  ["a lost connection", dropConnection],
  ["a truncated response", truncateBody],
] as const)("after %s a read is retried, and a comment or a move is not", async ([, fault]) => {
  const { client, network, createCard, openBoard, getTip, sent } = createFixture();
  const issue = createCard("Work", "To-Do");
  const board = await openBoard();
  vi.useFakeTimers();

  network.fault = injectOnce(fault);
  expect(await runWithFakeTimers(client.resolveRef("heads/main"))).toBe(getTip());
  network.fault = injectOnce(fault);
  const [item = expect.unreachable()] = await runWithFakeTimers(board.listItems());

  network.fault = injectOnce(fault);
  await expect(runWithFakeTimers(client.createComment(issue.number, "Hello", "pipeline"))).rejects.toThrow();
  expect(issue.comments).toHaveLength(1);
  network.fault = (request, forward) => (request.body.includes("mutation") ? fault(request, forward) : forward());
  await expect(runWithFakeTimers(board.moveItem(item, "Planning"))).rejects.toThrow();
  expect(sent.filter(({ body }) => body.includes("mutation"))).toHaveLength(1);
});

test("a request waits for a short rate limit, even a write", async () => {
  const { client, network, createCard } = createFixture();
  const issue = createCard("Work");
  vi.useFakeTimers();
  const start = Date.now();
  network.fault = injectOnce(() =>
    createJsonResponse(403, { message: "You have exceeded a secondary rate limit" }, { "retry-after": "30" }),
  );

  await runWithFakeTimers(client.createComment(issue.number, "Hello", "pipeline"));

  expect(Date.now() - start).toBeGreaterThanOrEqual(30 * SECOND);
  expect(issue.comments).toHaveLength(1);
});

test("a long rate limit throws immediately, and no request uses that quota until it resets", async () => {
  const { client, network, openBoard, sent, getTip } = createFixture();
  const board = await openBoard();
  vi.useFakeTimers();
  const headers = {
    "x-ratelimit-remaining": "0",
    "x-ratelimit-reset": String(Math.floor((Date.now() + HOUR) / SECOND)),
  };
  network.fault = injectOnce(() =>
    createJsonResponse(200, { errors: [{ type: "RATE_LIMIT", message: "Exceeded" }] }, headers),
  );
  sent.length = 0;

  await expect(runWithFakeTimers(board.listItems())).rejects.toThrow(RateLimitError);
  await expect(runWithFakeTimers(board.listItems())).rejects.toThrow(RateLimitError);
  expect(sent).toHaveLength(1);
  expect(await runWithFakeTimers(client.resolveRef("heads/main"))).toBe(getTip());

  network.fault = injectOnce(() => createJsonResponse(403, { message: "API rate limit exceeded" }, headers));
  await expect(runWithFakeTimers(client.resolveRef("heads/main"))).rejects.toThrow(RateLimitError);
  vi.advanceTimersByTime(HOUR + MINUTE);
  expect(await runWithFakeTimers(board.listItems())).toEqual([]);
});

test("80 comments are sent immediately, and the next waits for the one-minute window", async () => {
  const { client, createCard } = createFixture();
  const issue = createCard("Work");
  vi.useFakeTimers();
  const start = Date.now();
  const postComment = () => client.createComment(issue.number, "Hello", "notifier");

  await runWithFakeTimers(Promise.all(Array.from({ length: 80 }, postComment)));
  expect(Date.now() - start).toBeLessThan(2 * SECOND);
  await runWithFakeTimers(postComment());
  expect(Date.now() - start).toBeGreaterThanOrEqual(MINUTE);
});

test("a 200 response with GraphQL errors or an invalid body throws", async () => {
  const { client, network, createCard, openBoard } = createFixture();
  const { number } = createCard("Work", "To-Do");
  const board = await openBoard();
  const addGraphqlError =
    (error: object): Fault =>
    async (_, forward) =>
      createJsonResponse(200, { ...((await (await forward()).json()) as object), errors: [error] });

  network.fault = addGraphqlError({ type: "SERVICE_UNAVAILABLE", message: "Partly down" });
  await expect(board.listItems()).rejects.toThrow("Partly down");
  network.fault = addGraphqlError({
    type: "NOT_FOUND",
    message: "No comment",
    path: ["issues", `n${number}`, "comments"],
  });
  await expect(board.readCards([{ issue: number, pull: null }])).rejects.toThrow("No comment");
  network.fault = () => createJsonResponse(200, { object: { type: "commit", sha: "short" } });
  await expect(client.resolveRef("heads/main")).rejects.toThrow(/not as documented/);
});

test("a full page that is unchanged does not hide the page that has appeared after it", async () => {
  const { client, maintainer, sent } = createFixture();
  const addIssue = () => maintainer.createIssue({ title: "Work", labels: ["a:b"] });
  for (let index = 0; index < 100; index++) addIssue();
  await client.listIssuesByLabel("a:b");
  const { number } = addIssue();
  sent.length = 0;

  expect((await client.listIssuesByLabel("a:b")).at(100)).toMatchObject({ number, author: "maintainer", open: true });
  expect(sent.map(({ status }) => status)).toEqual([304, 200]);
});

test("an App's token is masked, limited to this repository, shared, and renewed", async () => {
  const { github, connectAsApp, root } = createFixture();
  github.addRepo("acme/other", { gitDir: `${root}/other.git`, files: { a: "" } });
  const masked: string[] = [];
  const { client, getGitToken: gitToken } = connectAsApp({ onSecret: (secret) => masked.push(secret) });

  const [token] = await Promise.all([gitToken(), client.resolveRef("heads/main"), client.listBranches()]);
  expect(masked).toEqual([token]);
  expect(github.tokens.identify(token)).toMatchObject({ repos: [{ name: "app" }] });
  expect(await client.getIdentity()).toBe("shipboard[bot]");

  github.tokens.revoke(token);
  await Promise.all([client.resolveRef("heads/main"), client.listBranches()]);
  expect(masked).toHaveLength(2);

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 50 * MINUTE });
  expect(await gitToken()).toBe(masked[2]);
});

test("a wrong credential or a missing permission names its remedy", async () => {
  const { github, connect, createCard, getTip } = createFixture();
  const { clientId, privateKey } = github.githubApp;
  const createAppClient = (change: object) =>
    connect({ credential: { kind: "app", clientId, privateKey, ...change } }).client;
  const bare = connect({
    githubToken: github.tokens.issueJobToken(github.repo, { contents: "read" }),
    credential: null,
  }).client;

  await expect(createAppClient({ privateKey: "hunter2" }).getRepository()).rejects.toEqual(
    matchSetupError(/not a private key/),
  );
  await expect(createAppClient({ clientId: "other" }).getRepository()).rejects.toEqual(
    matchSetupError(/SHIPBOARD_APP_CLIENT_ID/),
  );
  expect(await createAppClient({ privateKey: privateKey.replaceAll("\n", "\\n") }).getIdentity()).toBe(
    "shipboard[bot]",
  );
  await expect(connect({ credential: { kind: "token", token: "old" } }).client.getIdentity()).rejects.toEqual(
    matchSetupError(/expired/),
  );
  await expect(bare.listChecks(getTip())).rejects.toEqual(
    matchSetupError(/GITHUB_TOKEN may not.*=read.*`permissions:`/),
  );
  await expect(bare.createComment(createCard("Work").number, "Hi", "notifier")).rejects.toEqual(
    matchSetupError(/issues=write/),
  );
  expect(() => connect({ repository: "app" })).toThrow(/owner\/name/);
});

test("a request without a response times out", async () => {
  const { connect, createCard } = createFixture();
  const limit = new AbortController();
  using timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(limit.signal);
  const waitForAbort = (_url: string, { signal }: RequestInit) =>
    new Promise<Response>((_, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason));
      limit.abort(new DOMException("Timed out", "TimeoutError"));
    });

  await expect(
    connect({ fetch: waitForAbort }).client.createComment(createCard("Work").number, "Hi", "pipeline"),
  ).rejects.toThrow("Timed out");
  expect(timeout.mock.calls).toEqual([[30 * SECOND]]);
});

test("an App signs its JWT again if the runner's clock is ahead of GitHub's", async () => {
  const { connectAsApp, network } = createFixture();
  using _warn = vi.spyOn(console, "warn").mockReturnValue();
  const serverTime = Date.now() - 2 * MINUTE;
  network.fault = ({ token }, forward) => {
    const { iat } = JSON.parse(Buffer.from(token?.split(".")[1] ?? "", "base64url").toString());
    if (iat * SECOND <= serverTime) return forward();
    const message = "'Issued at' claim ('iat') must be an Integer representing the time that the assertion was issued";
    return createJsonResponse(401, { message }, { date: new Date(serverTime).toUTCString() });
  };

  expect(await connectAsApp().client.getIdentity()).toBe("shipboard[bot]");
});

test("an error message has no documentation URL and no HTML", async () => {
  const { client, network } = createFixture();

  network.fault = () => createJsonResponse(422, { message: "Invalid", documentation_url: "https://docs.github.com" });
  await expect(client.resolveRef("heads/main")).rejects.toThrow(/^Invalid$/);
  network.fault = () => new Response("<html>Denied</html>", { status: 400, headers: { "content-type": "text/html" } });
  await expect(client.resolveRef("heads/main")).rejects.toThrow(/^GitHub answered 400\.$/);
});

test.for(["123n", '"-1n" {owner} :repo', "9007199254740993"])("the comment %s is sent unchanged", async (body) => {
  const { client, createCard } = createFixture();
  const issue = createCard("Work");

  await client.createComment(issue.number, body, "pipeline");

  expect(issue.comments.map((comment) => comment.body)).toEqual([body]);
});
