import { Alert, Box, Button, TextField } from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import { authProvider } from "../client/auth-provider.ts";
import { Slot } from "../kit/Slot.tsx";

/** Written out, and not drawn from a schema, so that password managers recognise it. */
export function SignInForm({ knownName }: { knownName?: string }): ReactElement {
  const [name, setName] = useState(knownName ?? "");
  const [password, setPassword] = useState("");
  const signIn = useMutation({ mutationFn: authProvider.login });
  return (
    <Box
      component="form"
      sx={{ display: "grid", gap: 2.25 }}
      onSubmit={(event) => {
        event.preventDefault();
        signIn.mutate({ name, password });
      }}
    >
      <TextField
        required
        label="Name"
        autoComplete="username"
        autoFocus={!knownName}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <TextField
        required
        type="password"
        label="Password"
        autoComplete="current-password"
        autoFocus={Boolean(knownName)}
        value={password}
        onChange={({ target }) => setPassword(target.value)}
      />
      {signIn.error && <Alert severity="error">{signIn.error.message}</Alert>}
      <Button type="submit" variant="contained" size="large" loading={signIn.isPending}>
        Sign in
      </Button>
      <Slot name="signInItems" />
    </Box>
  );
}
