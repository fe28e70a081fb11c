import type { Schema } from "./types.ts";

/** The server refused a request, or gave no answer. The message is in English. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  /** The problem's code. It is "offline" if no reply came, and "unknown" for a proxy's own page. */
  readonly code: string;
  /** Narrower than the code, where the server says more. */
  readonly reason: string;
  /** The figures and names that the message holds, for wording it in another language. */
  readonly values: Record<string, unknown>;
  /** What is wrong with each field of an invalid request. */
  readonly errors: Record<string, string[]>;
  /** 0 if no reply came. */
  readonly status: number;
  readonly retryAfterMs: number;

  constructor(problem: Partial<Schema<"Problem">>, status = 0, retryAfterMs = 0) {
    super(problem.detail ?? (status ? `The server answered ${status}.` : "No reply came."));
    this.code = problem.code ?? "unknown";
    this.reason = problem.reason ?? this.code;
    this.values = problem.values ?? {};
    this.errors = problem.errors ?? {};
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }

  /** Whether the same request may work later. Waiting does not lift a cap, as on one's channels. */
  get transient(): boolean {
    if (this.status === 429) return !/^too_many_(?!streams)/.test(this.reason);
    return [0, 408].includes(this.status) || this.status >= 500;
  }

  /** Whether the server is out of reach or out of order, and has not just refused this request. */
  get outage(): boolean {
    return this.transient && this.status !== 429 && this.reason === this.code;
  }
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof ApiError && codes.includes(error.code);
}
