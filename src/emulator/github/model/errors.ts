import type { ContentfulStatusCode } from "hono/utils/http-status";

/** An error response of GitHub's API. When thrown from a route, it becomes the response. */
export class ApiError extends Error {
  readonly status: ContentfulStatusCode;
  readonly errors: readonly object[] | undefined;
  readonly headers: Record<string, string>;

  constructor(
    status: ContentfulStatusCode,
    message: string,
    more: { errors?: readonly object[]; headers?: Record<string, string> } = {},
  ) {
    super(message);
    this.status = status;
    this.errors = more.errors;
    this.headers = more.headers ?? {};
  }
}

export function requireFound<T>(value: T | null | undefined, message = "Not Found"): T {
  if (value === null || value === undefined) throw new ApiError(404, message);
  return value;
}

export function createValidationError(resource: string, field: string, message: string, code = "custom"): ApiError {
  return new ApiError(422, "Validation Failed", { errors: [{ resource, field, code, message }] });
}
