import type { AuthProvider } from "react-admin";
import type { SignIn } from "../../server/features/users/api.ts";
import type { Me } from "../../server/runtime/api.ts";
import { queryClient, RULES_KEY, refetchRecords } from "./query-client.ts";
import { request, signOut } from "./request.ts";
import { getSession, updateSession } from "./session.ts";

function adopt(viewer: Me): void {
  const previous = getSession().viewer;
  if (previous && previous.id !== viewer.id) {
    // Nothing that one person loaded, typed or left waiting may pass to the next.
    updateSession({ staffView: false });
    window.location.reload();
    return;
  }
  const staffView = getSession().staffView && viewer.permissions.includes("staff.view");
  updateSession({ viewer, staffView, expired: false });
  if (previous?.rules_hash !== viewer.rules_hash || previous.role !== viewer.role) {
    void queryClient.invalidateQueries({ queryKey: [RULES_KEY] });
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
  const answer = await request<{ viewer: Me | null }>("/session", { anonymous: true }).catch(
    // With the server away, each screen says so for itself.
    () => undefined,
  );
  if (!answer) return;
  if (answer.viewer) adopt(answer.viewer);
  else updateSession({ staffView: false, expired: getSession().viewer !== null });
}

/** After a write: brings the screen, the viewer and the rules up to date. */
export async function refreshAll(): Promise<void> {
  await Promise.all([refetchRecords(), refreshSession()]);
}

export const authProvider = {
  async login(credentials: SignIn): Promise<void> {
    startSession(await request<Me>("/sign_in", { body: credentials, anonymous: true }));
  },
  async logout(): Promise<void> {
    await queryClient.cancelQueries();
    await signOut();
    updateSession({ staffView: false });
    window.location.assign("/");
  },
  // react-admin would leave the page on a failed check. The layout asks for a sign-in in place.
  checkAuth: () => Promise.resolve(),
  checkError: () => Promise.resolve(),
} satisfies AuthProvider;
