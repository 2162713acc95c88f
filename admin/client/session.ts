import { useSyncExternalStore } from "react";
import type { Me } from "../../server/runtime/api.ts";

interface Session {
  viewer: Me | null;
  staffView: boolean;
  /** The server has forgotten the viewer. The screen stays as it is while they sign in again. */
  expired: boolean;
}

const STAFF_VIEW_KEY = "rulewarden.staff_view";
const listeners = new Set<() => void>();

let session: Session = {
  viewer: null,
  staffView: sessionStorage.getItem(STAFF_VIEW_KEY) === "true",
  expired: false,
};

export function getSession(): Session {
  return session;
}

export function updateSession(change: Partial<Session>): void {
  session = { ...session, ...change };
  sessionStorage.setItem(STAFF_VIEW_KEY, String(session.staffView));
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Marks the sign-in as expired, and resolves once the same viewer is back. */
export function waitForSignIn(): Promise<void> {
  updateSession({ expired: true });
  return new Promise((resolve) => {
    const unsubscribe = subscribe(() => {
      if (session.expired) return;
      unsubscribe();
      resolve();
    });
  });
}

export function useSession(): Session {
  return useSyncExternalStore(subscribe, getSession);
}

/** Who is signed in. A public screen reads `useSession().viewer`, which may be null. */
export function useViewer(): Me {
  const { viewer } = useSession();
  if (!viewer) throw new Error("This screen needs a signed-in viewer.");
  return viewer;
}
