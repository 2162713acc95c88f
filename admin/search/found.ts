/** Of each kind. Someone who does not see what they want types more of its name. */
export const MOST_FOUND = 5;

export interface Found {
  name: string;
  /** Tells it from others of its name. */
  detail: string;
  link: string;
}

export interface FoundGroup {
  label: string;
  found: Found[];
}
