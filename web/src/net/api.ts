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

interface Call extends RequestOptions {
  method: string;
  path: string;
  body?: unknown;
  bytes?: boolean;
}

async function send<T>({ method, path, body, bytes, query, signal }: Call): Promise<T> {
  const headers: Record<string, string> = { "Accept-Language": language.peek() };
  const raw = body instanceof Blob || body instanceof ArrayBuffer || ArrayBuffer.isView(body);
  if (body !== undefined) headers["Content-Type"] = raw ? "application/octet-stream" : "application/json";
  const payload = raw ? (body as BodyInit) : JSON.stringify(body);
  const failed = (error: unknown): never => {
    throw signal?.aborted ? error : lostConnection();
  };
  const init = { method, headers, body: payload, signal };
  const response = await fetch(address(path, query), init).catch(failed);
  if (isGatewayFailure(response)) throw lostConnection();
  if (!response.ok) throw await refusal(response);
  if (bytes) return (await response.blob().catch(failed)) as T;
  const text = await response.text().catch(failed);
  return text ? JSON.parse(text) : (undefined as T);
}

/** The current player; null until the server has answered. */
export const me = signal<Me | null>(null);

let session: Promise<void> | undefined;
let ownerClaim: { secret: string; onRefused: (error: unknown) => void } | undefined;

async function openSession(): Promise<void> {
  let player = await send<Me>({ method: "POST", path: "/api/session" });
  if (ownerClaim) {
    try {
      player = await send<Me>({ method: "POST", path: "/api/owner", body: { secret: ownerClaim.secret } });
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

async function request<T>(call: Call): Promise<T> {
  const used = ensureSession();
  await used;
  try {
    return await send<T>(call);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    // The cookie is gone or no longer valid: become a guest again, once for all waiting requests.
    if (session === used) session = undefined;
    await ensureSession();
    return send<T>(call);
  }
}

function withBody(method: string) {
  return <T>(path: string, body?: unknown, options?: RequestOptions) =>
    request<T>({ ...options, method, path, body });
}

/** Paths begin with "/api/". A File, Blob or byte array is sent as it is, any other body as JSON. */
export const api = {
  get: <T>(path: string, options?: RequestOptions) => request<T>({ ...options, method: "GET", path }),
  post: withBody("POST"),
  put: withBody("PUT"),
  patch: withBody("PATCH"),
  delete: withBody("DELETE"),
  /** The answer as raw bytes; with a `body` it is a POST. */
  blob: (path: string, options?: RequestOptions & { body?: unknown }) =>
    request<Blob>({ ...options, method: options?.body === undefined ? "GET" : "POST", path, bytes: true }),
};

export async function setName(name: string): Promise<void> {
  me.value = await api.patch<Me>("/api/me", { name });
}
