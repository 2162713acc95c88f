import type { SignInFailure } from "../api.ts";

/** Ends a sign-in. The browser is sent to a page that words the cause. */
export class Refusal extends Error {
  constructor(readonly failure: SignInFailure) {
    super(`Signing in with Discord failed: ${failure}`);
  }
}
