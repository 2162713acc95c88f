import DownloadOutlined from "@mui/icons-material/DownloadOutlined";
import { Button } from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useNotify } from "react-admin";
import { download, messageOf, SectionCard } from "../kit/index.ts";

export default function OwnDataCard(): ReactElement {
  const notify = useNotify();
  const { mutate, isPending } = useMutation({
    mutationFn: () => download("my-data.json", "/account/data"),
    onError: (error) => notify(messageOf(error), { type: "error" }),
  });
  return (
    <SectionCard
      title="Your data"
      subtitle="Your account, your characters and their history, in one JSON file. If you leave, an Owner can erase your name and everything you wrote."
    >
      <Button
        variant="outlined"
        startIcon={<DownloadOutlined />}
        loading={isPending}
        onClick={() => mutate()}
      >
        Download my data
      </Button>
    </SectionCard>
  );
}
