import type { InboxSummary } from "../../server/features/inbox/api.ts";
import { useApi } from "../kit/use-api.ts";

const POLL_MS = 30_000;

export function useUnread(): number {
  return useApi<InboxSummary>("/inbox", undefined, { refetchInterval: POLL_MS }).data?.unread ?? 0;
}
