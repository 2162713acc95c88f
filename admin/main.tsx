import "@fontsource-variable/inter/wght.css";
import { createRoot } from "react-dom/client";
import { App } from "./App.tsx";
import { refreshSession, watchSession } from "./client/auth-provider.ts";

// Asking first spares a signed-in visitor a glimpse of the sign-in page.
await refreshSession();
watchSession();

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
