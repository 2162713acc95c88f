import type { TopicName } from "../../server/features/comments/api.ts";

/** The record that a thread or an appeal is about. */
export interface About {
  resource: TopicName;
  id: string | number;
}

export function recordOf({ resource, id }: About): { resource: TopicName; record_id: string } {
  return { resource, record_id: String(id) };
}
