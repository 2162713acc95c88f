import { Alert } from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useEffect } from "react";
import type { Change } from "../../server/runtime/api.ts";
import { useViewer } from "../client/session.ts";
import { ChangesTable } from "../kit/ChangesTable.tsx";
import { Loading } from "../kit/Loading.tsx";
import { RefusalLinks } from "../schema-form/RefusalLinks.tsx";

interface Props {
  load: () => Promise<Change[]>;
  onShown: () => void;
}

/** The preview of an action that asks for nothing, fetched as its dialog opens. */
export function AutoPreview({ load, onShown }: Props): ReactElement {
  const { mutate, data, error } = useMutation({ mutationFn: load, onSuccess: onShown });
  const { rules_hash } = useViewer();
  // biome-ignore lint/correctness/useExhaustiveDependencies: other rules give another preview.
  useEffect(() => mutate(), [mutate, rules_hash]);
  if (error)
    return (
      <Alert severity="error">
        {error.message}
        <RefusalLinks error={error} />
      </Alert>
    );
  return data ? <ChangesTable changes={data} /> : <Loading />;
}
