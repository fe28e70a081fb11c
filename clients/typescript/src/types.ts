/** The types of requests and replies, derived from the contract. */

import type { components, paths } from "./openapi.d.ts";

/** One of the contract's schemas, such as `Schema<"Channel">`. */
export type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];

export type Method = "get" | "post" | "put" | "patch" | "delete";

/** The routes that have this method. */
export type Route<M extends Method> = {
  [R in keyof paths]: paths[R][M] extends { responses: unknown } ? R : never;
}[keyof paths];

export interface RequestOptions {
  /** Try until the server gives an answer that will not change. Only for what is safe to repeat. */
  retry?: boolean;
  /** Once it aborts, the request rejects. Only a long poll is cut off: any other attempt ends first. */
  signal?: AbortSignal;
  /** In place of the client's token. Null sends none. */
  token?: string | null;
  /** Sent as `Idempotency-Key`. */
  idempotencyKey?: string;
  /** In a browser, let the request outlive the page. */
  keepalive?: boolean;
}

type Content<Body> = Body extends { content: { "application/json": infer Json } } ? Json : Blob;

type BodyOption<Operation> = Operation extends { requestBody: infer Body }
  ? { body: Content<Body> }
  : Operation extends { requestBody?: infer Body }
    ? { body?: Content<NonNullable<Body>> }
    : never;

type ParameterOptions<Operation> = Operation extends { parameters: infer All }
  ? Omit<All, "header" | "cookie">
  : never;

/** What a request takes: its route's `path`, `query` and `body`, and the options of any request. */
export type Options<M extends Method, R extends Route<M>> = ParameterOptions<paths[R][M]> &
  BodyOption<paths[R][M]> &
  RequestOptions;

/** The options may be left out where the route needs none. */
export type Arguments<M extends Method, R extends Route<M>> =
  object extends Options<M, R> ? [options?: Options<M, R>] : [options: Options<M, R>];

type Json<Response> = Response extends { content: { "application/json": infer Data } }
  ? Data
  : undefined;

/** The JSON of a route's successful reply. */
export type Reply<M extends Method, R extends Route<M>> = paths[R][M] extends {
  responses: infer Responses;
}
  ? Json<Responses[keyof Responses & (200 | 201 | 202 | 204)]>
  : never;
