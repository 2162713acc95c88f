import { useApi } from "../kit/use-api.ts";

const POLL_MS = 30_000;

export function useUnread(): number {
  return useApi("/inbox", {}, { refetchInterval: POLL_MS }).data?.unread ?? 0;
}
