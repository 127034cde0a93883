import type { Config, DeployConfig } from "../domain/config.ts";
import { SetupError } from "../util/errors.ts";
import { formatShortSha, type Sha } from "../util/values.ts";
import type { DeployContext } from "./context.ts";

export type DeploySettings = DeployConfig &
  Pick<Config["work"], "setup" | "commandTimeout"> & { setupEnv: Config["work"]["env"] };

/** Uses the config of `commit`, which matches its scripts, or the current config if `commit` has no usable `deploy`. */
export async function loadDeploySettings(
  job: DeployContext,
  commit: Sha,
  hasCustomSteps: boolean,
): Promise<DeploySettings> {
  const selectSettings = ({ deploy, work }: Config): DeploySettings | null =>
    deploy && (deploy.command !== null || hasCustomSteps)
      ? { ...deploy, setup: work.setup, setupEnv: work.env, commandTimeout: work.commandTimeout }
      : null;

  const commitSettings = await job.loadConfig(commit).then(selectSettings, (error) => {
    if (!(error instanceof SetupError)) throw error;
    return null;
  });
  if (commitSettings) return commitSettings;

  job.log.info(`${formatShortSha(commit)} has no deploy settings that can be used, so the present ones apply.`);
  const currentSettings = selectSettings(await job.loadConfig(job.context.sha));
  if (currentSettings) return currentSettings;
  throw new SetupError(
    hasCustomSteps
      ? '.github/shipboard.yml has no "deploy". Add it, with at least a smoke test: deploy: { smoke: ./smoke.sh }'
      : ".github/shipboard.yml has no deploy command. Add one, as in deploy: { command: ./deploy.sh }, " +
          "or deploy with steps of your own, as the template shipboard-deploy-custom.yml does.",
  );
}
