import type { AuthProvider } from "react-admin";
import type { SignIn } from "../../server/features/users/api.ts";
import type { Me } from "../../server/runtime/api.ts";
import { isAllowed } from "./access.ts";
import { get, post } from "./calls.ts";
import { fetchAgain, queryClient, refetchRecords } from "./query-client.ts";
import { signOut } from "./request.ts";
import { getSession, updateSession } from "./session.ts";
import { forgetOtherUsers } from "./user-storage.ts";

function adopt(viewer: Me): void {
  const previous = getSession().viewer;
  if (previous && previous.id !== viewer.id) {
    // Nothing that one person loaded, typed or left waiting may pass to the next.
    updateSession({ staffView: false });
    window.location.reload();
    return;
  }
  const staffView = getSession().staffView && viewer.permissions.includes("staff.view");
  forgetOtherUsers(viewer.id);
  updateSession({ viewer, staffView, expired: false });
  if (previous?.rules_hash !== viewer.rules_hash || previous.role !== viewer.role) {
    // Prices, figures and offers follow from the rules and the role as well.
    void fetchAgain();
  }
}

/** Takes the viewer that signing in, or accepting a link, answered with. */
export function startSession(viewer: Me): void {
  updateSession({ staffView: false });
  adopt(viewer);
  void refetchRecords();
}

/** Learns of a new role, newly published rules, or a sign-in made in another tab. */
export async function refreshSession(): Promise<void> {
  const answer = await get("/session", {}, { anonymous: true }).catch(
    // With the server away, each screen says so for itself.
    () => undefined,
  );
  if (!answer) return;
  if (answer.viewer) adopt(answer.viewer);
  else updateSession({ staffView: false, expired: getSession().viewer !== null });
}

const SESSION_POLL_MS = 15_000;

/** Keeps an open tab true to the live rules, and to a sign-out in another tab. */
export function watchSession(): void {
  function refreshIfShown(): void {
    if (document.visibilityState === "visible") void refreshSession();
  }
  window.addEventListener("focus", refreshIfShown);
  document.addEventListener("visibilitychange", refreshIfShown);
  setInterval(refreshIfShown, SESSION_POLL_MS);
  window.addEventListener("storage", ({ key }) => {
    const wasCleared = key === null;
    if (wasCleared) window.location.reload();
  });
}

/** After a write: brings the screen, the viewer and the rules up to date. */
export async function refreshAll(): Promise<void> {
  await Promise.all([refetchRecords(), refreshSession()]);
}

export const authProvider = {
  async login(credentials: SignIn): Promise<void> {
    startSession(await post("/sign_in", credentials, { anonymous: true }));
  },
  async logout(): Promise<void> {
    await queryClient.cancelQueries();
    // Drafts and searches go even if the server cannot be reached.
    await signOut().finally(() => localStorage.clear());
    updateSession({ staffView: false });
    window.location.assign("/");
  },
  // react-admin would leave the page on a failed check. The layout asks for a sign-in in place.
  checkAuth: () => Promise.resolve(),
  checkError: () => Promise.resolve(),
  canAccess: (access) => Promise.resolve(isAllowed(access)),
} satisfies AuthProvider;
