import { Alert, Button, type ButtonProps } from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useLocation } from "react-router-dom";
import { post } from "../client/calls.ts";

/** Leaves for Discord's consent screen, which sends the browser back to this one. */
export function ConsentButton({ link, ...button }: ButtonProps & { link?: boolean }): ReactElement {
  const { pathname: route } = useLocation();
  const start = useMutation({
    mutationFn: () => post("/discord/start", { link, route }),
    onSuccess: ({ url }) => window.location.assign(url),
  });
  return (
    <>
      <Button
        variant="outlined"
        {...button}
        loading={start.isPending}
        onClick={() => start.mutate()}
      />
      {start.error && <Alert severity="error">{start.error.message}</Alert>}
    </>
  );
}
