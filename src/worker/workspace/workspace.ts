import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { WorkOrder } from "../../domain/order.ts";
import type { Log } from "../../runner/log.ts";
import type { UnixListener } from "../../sandbox/network/listen.ts";
import type { Bind, Sandbox } from "../../sandbox/types.ts";
import { getErrorMessage } from "../../util/errors.ts";
import type { Environment, Sha } from "../../util/values.ts";
import { loadGuidance } from "../guidance/load.ts";
import { logExceededLimits, writeGuidanceFiles } from "../guidance/mount.ts";
import { GUIDANCE_MOUNT_POINT } from "../guidance/types.ts";
import type { BareRepository } from "./bare-repository.ts";
import { Checkout, type CheckoutStart, createCheckoutStart } from "./checkout.ts";
import type { CommandContext } from "./commands.ts";
import { createContentFetcher } from "./external-content.ts";
import { MOUNT_POINTS } from "./private-git.ts";
import { serveRemoteHelper } from "./remote-helper.ts";
import { clearSetup, restoreSetup, runSetup, type SetupOutput } from "./setup.ts";
import type { SetupCache } from "./setup-cache.ts";
import { getSetupCacheKey, hashDependencies, hashToolchain } from "./setup-key.ts";

export type WorkspaceOptions = {
  directory: string;
  repository: BareRepository;
  sandbox: Sandbox;
  cache: SetupCache;
  runnerEnv: Environment;
  log: Log;
};

/** The output of `setup`, and the dependencies that it was made for. */
type CachedSetup = SetupOutput & { key: string; dependencies: string };

/** Creates single-use checkouts. It exists for the duration of the job. */
export class Workspace {
  readonly #options: WorkspaceOptions;
  readonly #activeCheckouts: Checkout[] = [];
  readonly #removals: Promise<unknown>[] = [];
  #checkoutCount = 0;
  #cachedSetup: CachedSetup | null = null;
  /** Populated while an agent runs, so that the next step does not wait for it. */
  #spare: Promise<Checkout | null> | null = null;
  /** Once a card's code has run, it may have changed the job's services, which `setup` can read. */
  #hasRunCardCode = false;

  readonly #fetchContent;
  #remoteHelper: UnixListener | null = null;
  /** The default branch's commit and the mounts of the current order. */
  #orderContext: { trusted: Sha; binds: readonly Bind[] } | null = null;

  constructor(options: WorkspaceOptions) {
    this.#options = options;
    this.#fetchContent = createContentFetcher(options.repository, options.runnerEnv, options.log);
  }

  /** Restores or runs `setup` for the order's default branch. Returns the context for the step's commands. */
  async setUp({ trusted, settings }: WorkOrder, signal: AbortSignal): Promise<CommandContext> {
    const { repository, sandbox, runnerEnv, log } = this.#options;
    this.#orderContext = { trusted, binds: [...(await this.#openMounts()), await this.#mountGuidance(trusted)] };
    const context: CommandContext = { sandbox, settings, hosts: settings.allow, log, signal };
    if (settings.setup === null && settings.cachePaths.length === 0) {
      if (this.#cachedSetup) await this.#invalidateSetup();
      return context;
    }
    const [toolchain, dependencies] = await Promise.all([
      hashToolchain(runnerEnv),
      hashDependencies(repository, trusted, settings.setup),
    ]);
    const key = getSetupCacheKey(settings, toolchain, dependencies);
    if (this.#cachedSetup?.key !== key) {
      await this.#invalidateSetup();
      this.#cachedSetup = { key, dependencies, ...(await this.#loadSetupOutput(key, trusted, context)) };
    }
    return { ...context, hosts: [...this.#cachedSetup.hosts, ...settings.allow] };
  }

  /** Whether the dependencies of `tree` differ from those of the cached output of `setup`. */
  async isStale(tree: Sha, setup: string): Promise<boolean> {
    return (await hashDependencies(this.#options.repository, tree, setup)) !== this.#cachedSetup?.dependencies;
  }

  /** The checkout includes the output of `setup`. */
  async createCheckout(start: CheckoutStart): Promise<Checkout> {
    this.#hasRunCardCode = true;
    const spare = this.#spare;
    this.#spare = null;
    const spareCheckout = await spare;
    if (spareCheckout) this.#activeCheckouts.push(spareCheckout);
    return this.#switchCheckout(
      spareCheckout ?? (await this.#createPopulated(start.tree, this.#cachedSetup?.archive ?? null)),
      start,
    );
  }

  /** The checkout has only the files of `commit`. */
  async createSourceCheckout(commit: Sha): Promise<Checkout> {
    return this.#switchCheckout(await this.#createPopulated(commit, null), createCheckoutStart(commit));
  }

  fillSpare({ trusted, settings }: WorkOrder): void {
    if (this.#spare || settings.warmWait === 0) return;
    const spare = this.#allocateCheckout();
    this.#spare = this.#populate(spare, trusted, this.#cachedSetup?.archive ?? null).then(
      () => spare,
      () => this.#discard(spare),
    );
  }

  /** Removes the finished step's checkouts in the background. */
  release(): void {
    for (const checkout of this.#activeCheckouts.splice(0)) this.#discard(checkout);
  }

  async close(): Promise<void> {
    await this.#invalidateSetup();
    this.release();
    await Promise.all([...this.#removals, this.#remoteHelper?.[Symbol.asyncDispose]()]);
  }

  async #loadSetupOutput(key: string, trusted: Sha, context: CommandContext): Promise<SetupOutput> {
    const { cache, log } = this.#options;
    const restored = await restoreSetup(cache, key, log);
    if (restored) {
      log.info("The output of setup came from the cache.");
      return restored;
    }
    const output = await runSetup(cache, context, await this.createSourceCheckout(trusted));
    if (!this.#hasRunCardCode) {
      await cache
        .save(key)
        .catch((error) => log.warning(`The output of setup was not cached: ${getErrorMessage(error)}`));
    }
    return output;
  }

  async #invalidateSetup(): Promise<void> {
    const spare = await this.#spare;
    if (spare) this.#discard(spare);
    if (this.#cachedSetup) await clearSetup(this.#options.cache);
    this.#spare = null;
    this.#cachedSetup = null;
  }

  async #openMounts(): Promise<Bind[]> {
    const { repository, log } = this.#options;
    const directories = [
      { from: join(repository.directory, "objects"), to: MOUNT_POINTS.objects },
      { from: join(repository.directory, "lfs"), to: MOUNT_POINTS.lfs },
      { from: repository.relatedDirectory, to: MOUNT_POINTS.relatedRepositories },
    ];
    await Promise.all(directories.map(({ from }) => mkdir(from, { recursive: true })));
    this.#remoteHelper ??= await serveRemoteHelper(repository.fullHistory, log);
    return [...directories, { from: this.#remoteHelper.socket, to: MOUNT_POINTS.historySocket }];
  }

  async #mountGuidance(trusted: Sha): Promise<Bind> {
    const { directory, repository, log } = this.#options;
    const from = join(directory, "guidance");
    if (this.#orderContext?.trusted !== trusted) {
      const guidance = await loadGuidance(repository, trusted);
      logExceededLimits(guidance, log);
      await writeGuidanceFiles(from, guidance);
    }
    return { from, to: GUIDANCE_MOUNT_POINT };
  }

  #getOrderContext() {
    if (!this.#orderContext) throw new Error("A checkout was requested before Workspace.setUp.");
    return this.#orderContext;
  }

  #allocateCheckout(): Checkout {
    const { sandbox, directory } = this.#options;
    this.#checkoutCount += 1;
    return new Checkout(sandbox, join(directory, `checkout-${this.#checkoutCount}`), this.#getOrderContext().binds);
  }

  async #createPopulated(tree: Sha, archive: string | null): Promise<Checkout> {
    const checkout = this.#allocateCheckout();
    this.#activeCheckouts.push(checkout);
    await this.#populate(checkout, tree, archive);
    return checkout;
  }

  async #populate(checkout: Checkout, tree: Sha, archive: string | null): Promise<void> {
    const { hasLfs } = await this.#fetchContent(tree, this.#getOrderContext().trusted);
    await checkout.populate(tree, archive, hasLfs);
  }

  async #switchCheckout(checkout: Checkout, start: CheckoutStart): Promise<Checkout> {
    const { repository } = this.#options;
    const [content, refs, privateShallowCommits] = await Promise.all([
      this.#fetchContent(start.tree, this.#getOrderContext().trusted),
      repository.fullHistory.getRefs(),
      repository.history.listShallowCommits(),
    ]);
    await checkout.switchTo(start, { ...content, url: repository.remote.url, refs, privateShallowCommits });
    return checkout;
  }

  #discard(checkout: Checkout): null {
    const { log } = this.#options;
    this.#removals.push(
      checkout.removeFiles().catch((error) => log.info(`A checkout could not be removed: ${getErrorMessage(error)}`)),
    );
    return null;
  }
}
