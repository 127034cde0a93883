import { LAST_GOOD_TAG } from "../domain/deploy-order.ts";

/** All tags but the pipeline's own, after which `git describe --tags` would otherwise name every commit. */
export const TAG_REFSPECS = ["+refs/tags/*:refs/tags/*", `^refs/tags/${LAST_GOOD_TAG}`];
