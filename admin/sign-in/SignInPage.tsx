import { Typography } from "@mui/material";
import type { ReactElement } from "react";
import { Gate } from "./Gate.tsx";
import { SignInForm } from "./SignInForm.tsx";

export default function SignInPage(): ReactElement {
  return (
    <Gate title="Sign in" subtitle="Your characters are waiting.">
      <SignInForm />
      <Typography variant="body2" sx={{ mt: 3, color: "text.secondary" }}>
        New here, or lost your password? Ask your community's staff for a link.
      </Typography>
    </Gate>
  );
}
