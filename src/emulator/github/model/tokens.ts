import { generateKeyPairSync, type KeyObject, verify } from "node:crypto";
import { z } from "zod";
import { ApiError } from "./errors.ts";
import type { Account, Caller, GitHubDatabase, Permissions, Repo } from "./state.ts";

export const INSTALLATION_TOKEN_MS = 3_600_000;
const Claims = z.object({ iss: z.coerce.string(), iat: z.int(), exp: z.int() });

export const ACTIONS_BOT = "github-actions[bot]";

/** The one GitHub App. It is installed on every repository. */
export class App {
  readonly id = 424_242;
  readonly installationId = 515_151;
  readonly clientId = "Iv23liRehearsal00001";
  readonly slug: string;
  readonly bot: Account;
  permissions: Permissions;
  static #keys: { publicKey: KeyObject; pem: string } | undefined;

  constructor(db: GitHubDatabase, slug: string, permissions: Permissions) {
    this.slug = slug;
    this.bot = db.ensureAccount(`${slug}[bot]`);
    this.permissions = permissions;
  }

  /** In PKCS#1 format, as GitHub issues it. */
  get privateKey(): string {
    return App.#getKeyPair().pem;
  }

  get publicKey(): KeyObject {
    return App.#getKeyPair().publicKey;
  }

  /** Generated once per process, because generation takes about 100 ms. */
  static #getKeyPair() {
    if (App.#keys) return App.#keys;
    const pair = generateKeyPairSync("rsa", { modulusLength: 2048 });
    App.#keys = { publicKey: pair.publicKey, pem: String(pair.privateKey.export({ type: "pkcs1", format: "pem" })) };
    return App.#keys;
  }
}

export class Tokens {
  readonly #db: GitHubDatabase;
  readonly #app: App;
  readonly #issued = new Map<string, { caller: Caller; expiresAt: number }>();

  constructor(db: GitHubDatabase, app: App) {
    this.#db = db;
    this.#app = app;
  }

  /** A classic personal access token. */
  issuePersonalToken(login: string, scopes: readonly string[] = ["repo", "project", "workflow"]): string {
    return this.#issue("ghp_", { kind: "pat", account: this.#db.ensureAccount(login), scopes });
  }

  /** A job's GITHUB_TOKEN. Permissions are spelled as in a workflow file; those left out are `none`. */
  issueJobToken(repo: Repo, permissions: Permissions): string {
    const granted = Object.entries(permissions)
      .map(([name, level]) => [name.replaceAll("-", "_"), level] as const)
      .filter(([name]) => name !== "workflows");
    const account = this.#db.ensureAccount(ACTIONS_BOT);
    return this.#issue("ghs_", { kind: "job", account, repos: [repo], permissions: Object.fromEntries(granted) });
  }

  /** An installation token of the App, valid for one hour. */
  issueInstallationToken(permissions = this.#app.permissions, repos = [...this.#db.repos.values()]): string {
    const caller: Caller = { kind: "installation", account: this.#app.bot, permissions, repos };
    return this.#issue(`ghs_${this.#app.id}_`, caller, this.#db.clock.now() + INSTALLATION_TOKEN_MS);
  }

  revoke(token: string): void {
    this.#issued.delete(token);
  }

  identify(token: string | undefined): Caller {
    if (token === undefined) return { kind: "anonymous", account: this.#db.ensureAccount("ghost") };
    if (token.startsWith("eyJ")) return this.#identifyApp(token);
    const issued = this.#issued.get(token);
    if (!issued || issued.expiresAt <= this.#db.clock.now()) throw new ApiError(401, "Bad credentials");
    return issued.caller;
  }

  #issue(prefix: string, caller: Caller, expiresAt = Number.POSITIVE_INFINITY): string {
    const token = `${prefix}REHEARSAL-SECRET-${this.#db.nextId()}`;
    this.#issued.set(token, { caller, expiresAt });
    return token;
  }

  #identifyApp(jwt: string): Caller {
    const [header, body = "", signature = ""] = jwt.split(".");
    if (!verify("sha256", Buffer.from(`${header}.${body}`), this.#app.publicKey, Buffer.from(signature, "base64url"))) {
      throw new ApiError(401, "A JSON web token could not be decoded");
    }
    const { iss, iat, exp } = Claims.parse(JSON.parse(Buffer.from(body, "base64url").toString()));
    const now = this.#db.clock.now() / 1000;
    if (iss !== this.#app.clientId && iss !== String(this.#app.id)) throw new ApiError(404, "Integration not found");
    if (exp <= now) {
      throw new ApiError(
        401,
        "'Expiration time' claim ('exp') must be a numeric value representing the future time at which the assertion expires",
      );
    }
    if (exp > now + 600) throw new ApiError(401, "'Expiration time' claim ('exp') is too far in the future");
    if (iat > now) {
      throw new ApiError(
        401,
        "'Issued at' claim ('iat') must be an Integer representing the time that the assertion was issued",
      );
    }
    return { kind: "app", account: this.#app.bot };
  }
}
