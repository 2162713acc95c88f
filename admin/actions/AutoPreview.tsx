import { Alert } from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useEffect } from "react";
import type { Change } from "../../server/runtime/api.ts";
import { ChangesTable } from "../kit/ChangesTable.tsx";
import { Loading } from "../kit/Loading.tsx";

/** The preview of an action that asks for nothing, fetched as its dialog opens. */
export function AutoPreview({ load }: { load: () => Promise<Change[]> }): ReactElement {
  const { mutate, data, error } = useMutation({ mutationFn: load });
  useEffect(() => mutate(), [mutate]);
  if (error) return <Alert severity="error">{error.message}</Alert>;
  return data ? <ChangesTable changes={data} /> : <Loading />;
}
