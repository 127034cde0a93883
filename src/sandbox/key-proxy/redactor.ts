import { MAX_PROVIDER_MESSAGE_LENGTH } from "../../domain/providers.ts";
import { truncate } from "../../text/characters.ts";
import { redactSecrets } from "../../text/logs.ts";

const MIN_FRAGMENT_LENGTH = 8;
/** A gateway's key can be a word such as "test" or "ollama". Redacting that would corrupt the code that a model writes. */
const MIN_SECRET_LENGTH_IN_OUTPUT = 12;

/** Removes every secret that a run has used from the responses of a provider or gateway. */
export class Redactor {
  readonly #encodings = new Set<string>();

  addSecret(secret: string): void {
    const escaped = JSON.stringify(secret).slice(1, -1);
    for (const encoding of [secret, escaped, escaped.replaceAll("/", "\\/"), encodeURIComponent(secret)]) {
      this.#encodings.add(encoding);
    }
  }

  redactSecrets(text: string, minLength = 1): string {
    return this.#encodings
      .values()
      .filter(({ length }) => length >= minLength)
      .reduce((rest, encoding) => rest.replaceAll(encoding, "[key]"), text);
  }

  /** For a successful response that reports no error. */
  redactModelOutput(text: string): string {
    return this.redactSecrets(text, MIN_SECRET_LENGTH_IN_OUTPUT);
  }

  /** For text on a card. Also removes fragments, because providers quote a key's prefix and suffix. */
  redactMessage(message: string): string {
    const text = truncate(this.redactSecrets(message), 2 * MAX_PROVIDER_MESSAGE_LENGTH);
    const withoutFragments = text.replace(/[^\s"'`,:;()]+/g, (word) => (this.#hasFragment(word) ? "[key]" : word));
    return truncate(redactSecrets(withoutFragments, []), MAX_PROVIDER_MESSAGE_LENGTH).toWellFormed();
  }

  #hasFragment(word: string): boolean {
    if (/\w\*{3}|\*{3}\w|^sk-.*\.{3}/.test(word)) return true;
    const length = Math.max(0, word.length - MIN_FRAGMENT_LENGTH + 1);
    return Array.from({ length }, (_, index) => word.slice(index, index + MIN_FRAGMENT_LENGTH)).some((fragment) =>
      this.#encodings.values().some((encoding) => encoding.includes(fragment)),
    );
  }
}
