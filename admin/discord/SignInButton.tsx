import { Divider } from "@mui/material";
import type { ReactElement } from "react";
import { useApi } from "../kit/use-api.ts";
import { ConsentButton } from "./ConsentButton.tsx";

export default function SignInButton(): ReactElement | null {
  if (!useApi("/discord").data?.sign_in) return null;
  return (
    <>
      <Divider role="presentation" sx={{ color: "text.secondary", typography: "body2" }}>
        or
      </Divider>
      <ConsentButton size="large">Sign in with Discord</ConsentButton>
    </>
  );
}
