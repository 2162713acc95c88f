import { Alert, Box, Button, Typography } from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useRef } from "react";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { PORTRAIT_SIDES } from "../../server/features/portraits/api.ts";
import { useAction } from "../actions/index.ts";
import { messageOf } from "../kit/index.ts";

const KINDS = "image/jpeg,image/png,image/webp,image/gif";

/** A phone's photo is larger than the server takes, and would be slow to send. */
async function shrunk(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a whole JPEG, PNG, WebP or GIF picture.`);
  });
  const scale = Math.min(1, PORTRAIT_SIDES.large / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  const surface = canvas.getContext("2d") as CanvasRenderingContext2D;
  surface.imageSmoothingQuality = "high";
  surface.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return canvas.toDataURL("image/webp", 0.92).replace(/^.*?,/, "");
}

export function AddPortrait({ character }: { character: CharacterRecord }): ReactElement {
  const action = useAction("characters", "add_portrait", { record: character });
  const picker = useRef<HTMLInputElement>(null);
  const upload = useMutation({
    mutationFn: async (file: File) => action.run({ image: await shrunk(file) }),
  });
  return (
    <Box sx={{ display: "grid", gap: 1, justifyItems: "start" }}>
      <input
        ref={picker}
        hidden
        type="file"
        accept={KINDS}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) upload.mutate(file);
          // So that the same file can be chosen for another try.
          target.value = "";
        }}
      />
      <Button
        variant="contained"
        loading={upload.isPending}
        onClick={() => picker.current?.click()}
      >
        Choose a picture
      </Button>
      <Typography variant="body2" sx={{ color: "text.secondary" }}>
        Everyone who is signed in will see it. Where and when a photo was taken is not kept.
      </Typography>
      {upload.isError && <Alert severity="error">{messageOf(upload.error)}</Alert>}
    </Box>
  );
}
