import { signal } from "@preact/signals";
import { language, t } from "@/i18n";
import type { Me } from "@/wire/server";
import { isGatewayFailure, reportOffline, whenOnline } from "./connection";

export type { Me };

/** A refused or failed request. `message` is ready to show; `status` is 0 if no server answered. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly params: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

export function isOffline(error: unknown): boolean {
  return error instanceof ApiError && error.status === 0;
}

export interface RequestOptions {
  query?: Record<string, string | number | boolean | null | undefined>;
  signal?: AbortSignal;
}

function lostConnection(): ApiError {
  reportOffline();
  return new ApiError(0, "offline", t("ui.error.offline"));
}

async function refusal(response: Response): Promise<ApiError> {
  const { status } = response;
  const error = (await response.json().catch(() => null))?.error;
  if (typeof error?.message === "string")
    return new ApiError(status, error.code, error.message, error.params);
  return new ApiError(status, "http", t("ui.error.http", { status }));
}

function address(path: string, query: RequestOptions["query"] = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  if (given.length === 0) return path;
  return `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

async function send(method: string, path: string, body?: unknown, options?: RequestOptions): Promise<Blob> {
  const headers: Record<string, string> = { "Accept-Language": language.peek() };
  const raw = body instanceof Blob || body instanceof ArrayBuffer || ArrayBuffer.isView(body);
  if (body !== undefined) headers["Content-Type"] = raw ? "application/octet-stream" : "application/json";
  const payload = raw ? (body as BodyInit) : JSON.stringify(body);
  const failed = (error: unknown): never => {
    throw options?.signal?.aborted ? error : lostConnection();
  };
  const init = { method, headers, body: payload, signal: options?.signal };
  const response = await fetch(address(path, options?.query), init).catch(failed);
  if (isGatewayFailure(response)) throw lostConnection();
  if (!response.ok) throw await refusal(response);
  return response.blob().catch(failed);
}

async function parse<T>(answer: Promise<Blob>): Promise<T> {
  const text = await (await answer).text();
  return text ? JSON.parse(text) : (undefined as T);
}

/** The current player; null until the server has answered. */
export const me = signal<Me | null>(null);

let session: Promise<void> | undefined;
let ownerClaim: { secret: string; onRefused: (error: unknown) => void } | undefined;

async function openSession(): Promise<void> {
  let player = await parse<Me>(send("POST", "/api/session"));
  if (ownerClaim) {
    try {
      player = await parse<Me>(send("POST", "/api/owner", { secret: ownerClaim.secret }));
    } catch (error) {
      if (isOffline(error)) throw error;
      ownerClaim.onRefused(error);
    }
    ownerClaim = undefined;
  }
  me.value = player;
}

/** Resolves once the player's cookie is set; `api` waits for it, and so should a WebSocket. */
export function ensureSession(): Promise<void> {
  session ??= openSession().catch((error) => {
    session = undefined;
    throw error;
  });
  return session;
}

/** Opens the session, and takes the owner's secret out of the address whenever one appears there. */
export function startSession(onRefused: (error: unknown) => void): void {
  const claimOwnership = (): boolean => {
    const secret = new URLSearchParams(location.hash.slice(1)).get("owner");
    if (!secret) return false;
    history.replaceState(null, "", location.pathname + location.search);
    ownerClaim = { secret, onRefused };
    session = undefined;
    return true;
  };
  const open = (): Promise<void> =>
    ensureSession().catch((error) => (isOffline(error) ? whenOnline().then(open) : onRefused(error)));
  addEventListener("hashchange", () => claimOwnership() && void open());
  claimOwnership();
  void open();
}

async function request(
  method: string,
  path: string,
  body?: unknown,
  options?: RequestOptions,
): Promise<Blob> {
  const used = ensureSession();
  await used;
  try {
    return await send(method, path, body, options);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    // The cookie is gone or no longer valid: become a guest again, once for all waiting requests.
    if (session === used) session = undefined;
    await ensureSession();
    return send(method, path, body, options);
  }
}

function withBody(method: string) {
  return <T>(path: string, body?: unknown, options?: RequestOptions) =>
    parse<T>(request(method, path, body, options));
}

/** Paths begin with "/api/". A File, Blob or byte array is sent as it is, any other body as JSON. */
export const api = {
  get: <T>(path: string, options?: RequestOptions) => parse<T>(request("GET", path, undefined, options)),
  post: withBody("POST"),
  put: withBody("PUT"),
  patch: withBody("PATCH"),
  delete: withBody("DELETE"),
  /** The answer as raw bytes. */
  blob: (path: string, options?: RequestOptions & { body?: unknown }) =>
    request(options?.body === undefined ? "GET" : "POST", path, options?.body, options),
};

export async function setName(name: string): Promise<void> {
  me.value = await api.patch<Me>("/api/me", { name });
}
