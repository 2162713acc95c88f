import { Box, Link, Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { Link as RouterLink, useParams } from "react-router-dom";
import { EmptyState, Loaded, PageHeader } from "../kit/index.ts";
import { ManualText, TEXT_WIDTH } from "./ManualText.tsx";
import { PAGE_NAMES, usePage } from "./manual.ts";
import { anchorOf, type ManualPage, passagesOf } from "./outline.ts";

const BACK = { to: "/help", label: "Help" };

const COLUMNS = {
  display: "grid",
  gridTemplateColumns: { xs: "minmax(0, 1fr)", lg: `minmax(0, ${TEXT_WIDTH}px) 200px` },
  alignItems: "start",
  columnGap: 5,
};

const OUTLINE = {
  display: "flex",
  flexFlow: { xs: "row wrap", lg: "column" },
  gap: "6px 16px",
  mb: 3,
  order: { lg: 1 },
  position: { lg: "sticky" },
  top: 84,
  maxHeight: { lg: "calc(100dvh - 100px)" },
  overflowY: { lg: "auto" },
};

function OnThisPage({ page }: { page: ManualPage }): ReactNode {
  const sections = passagesOf(page).filter(({ level }) => level === 2);
  if (sections.length < 3) return null;
  return (
    <Box component="nav" aria-label="On this page" className="no-print" sx={OUTLINE}>
      <Typography variant="overline" sx={{ width: "100%", color: "text.secondary" }}>
        On this page
      </Typography>
      {sections.map(({ heading }) => (
        <Link key={heading} component={RouterLink} to={`#${anchorOf(heading)}`} variant="body2">
          {heading}
        </Link>
      ))}
    </Box>
  );
}

function Page({ name }: { name: string }): ReactElement {
  return (
    <Loaded query={usePage(name)}>
      {(page) => (
        <>
          <PageHeader back={BACK} title={page.title} />
          <Box sx={COLUMNS}>
            <OnThisPage page={page} />
            <ManualText markdown={page.body} />
          </Box>
        </>
      )}
    </Loaded>
  );
}

export default function HelpPage(): ReactElement {
  const { name = "" } = useParams();
  if (PAGE_NAMES.includes(name)) return <Page name={name} />;
  return (
    <>
      <PageHeader back={BACK} title="Page not found" />
      <EmptyState title="The manual has no such page" hint="Go back to Help, and search for it." />
    </>
  );
}
