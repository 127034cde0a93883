/** What wording may depend on besides the value itself. */
export type RenderContext = { url: string };

/** One renderer for each `kind` of `Union`, so that a new kind does not compile until it has wording. */
export type Renderers<Union extends { kind: string }> = {
  [Kind in Union["kind"]]: (value: Union & { kind: Kind }, repository: RenderContext) => string;
};

export function renderVariant<Union extends { kind: string }>(
  renderers: Renderers<Union>,
  value: Union,
  repository: RenderContext,
): string {
  return renderers[value.kind as Union["kind"]](value, repository);
}
