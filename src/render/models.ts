// The models that answered for a card, as its comment shows them.
import type { AnsweringModel } from "../domain/providers.ts";
import { formatCode, truncate } from "../text/escape.ts";

// Forty history rows share one comment, whose length GitHub limits.
const MAX_MODELS_SHOWN = 4;
const MAX_NAME_LENGTH_SHOWN = 60;

const formatName = (name: string): string => formatCode(truncate(name, MAX_NAME_LENGTH_SHOWN));

export const formatModels = (models: readonly AnsweringModel[]): string =>
  models
    .slice(0, MAX_MODELS_SHOWN)
    .map(({ name, isFallback }) => `${formatName(name)}${isFallback ? " (took over after a refusal)" : ""}`)
    .join(", ");

/** Returns false if every one of `models` has a price. */
export function formatUnpricedModels(models: readonly AnsweringModel[]): string | false {
  const names = [...new Set(models.filter(({ isPriced }) => !isPriced).map(({ name }) => name))];
  return (
    names.length > 0 &&
    `No price is known for ${names.slice(0, MAX_MODELS_SHOWN).map(formatName).join(", ")}, so its cost is a high ` +
      "estimate and limits are reached early. Add it under `prices` in the config."
  );
}
