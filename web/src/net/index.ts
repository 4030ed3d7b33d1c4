export { ApiError, api, ensureSession, type Me, me, setName } from "./api";
export {
  type Attempt,
  type AttemptSummary,
  attemptPath,
  createAttempt,
  listAttempts,
  useAttempt,
} from "./attempt";
export { online, whenOnline } from "./connection";
export { type Loaded, useLoad } from "./useLoad";
