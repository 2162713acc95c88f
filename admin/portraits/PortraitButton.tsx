import AddAPhotoOutlined from "@mui/icons-material/AddAPhotoOutlined";
import { Badge, ButtonBase } from "@mui/material";
import { lazy, type ReactElement, useState } from "react";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { Modal, NameAvatar } from "../kit/index.ts";

const Portraits = lazy(() => import("./Portraits.tsx"));

/** A sheet's portrait. Pressing it shows the whole picture, and the ways to change it. */
export function PortraitButton({ character }: { character: CharacterRecord }): ReactElement {
  const [open, setOpen] = useState(false);
  const { name, portrait_id, actions } = character;
  const mayAdd = actions.some((offer) => offer.name === "add_portrait");
  const avatar = <NameAvatar name={name} portraitId={portrait_id} size={72} />;
  if (!portrait_id && !mayAdd) return avatar;
  return (
    <>
      <ButtonBase
        aria-label="Portrait"
        focusRipple
        onClick={() => setOpen(true)}
        // Other buttons are left out of a printout.
        component="span"
        sx={{ borderRadius: "50%" }}
      >
        <Badge
          overlap="circular"
          anchorOrigin={{ vertical: "bottom", horizontal: "right" }}
          invisible={portrait_id !== null}
          color="primary"
          badgeContent={<AddAPhotoOutlined sx={{ fontSize: 14 }} />}
          slotProps={{ badge: { className: "no-print" } }}
        >
          {avatar}
        </Badge>
      </ButtonBase>
      {open && (
        <Modal title={`Portrait: ${name}`} onClose={() => setOpen(false)}>
          <Portraits character={character} mayAdd={mayAdd} />
        </Modal>
      )}
    </>
  );
}
