import { dashboard } from "./dashboard/index.ts";
import type { Section } from "./section.ts";
import { signIn } from "./sign-in/index.ts";

/** Menu entries and cards appear in this order. */
export const sections: Section[] = [dashboard, signIn];
