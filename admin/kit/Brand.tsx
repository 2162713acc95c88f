import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { INK } from "./theme.ts";
import { useApi } from "./use-api.ts";

const PRODUCT = "Rulewarden";

/** The mark and the community's name, for a dark background. */
export function Brand(): ReactElement {
  const { data: community } = useApi("/community");
  const name = community?.name ?? PRODUCT;
  return (
    <Box sx={{ display: "flex", alignItems: "center", gap: 1.5, minWidth: 0 }}>
      <img src="/favicon.svg" alt="" width={36} height={36} />
      <Box sx={{ minWidth: 0 }}>
        {name !== PRODUCT && (
          <Typography variant="overline" component="p" sx={{ color: INK.brass, lineHeight: 1.3 }}>
            {PRODUCT}
          </Typography>
        )}
        <Typography variant="h2" component="p" sx={{ color: INK.text, lineHeight: 1.25 }}>
          {name}
        </Typography>
      </Box>
    </Box>
  );
}
