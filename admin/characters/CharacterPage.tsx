import { Alert, AlertTitle, Box, Tab, Tabs } from "@mui/material";
import { type ComponentType, type ReactElement, Suspense } from "react";
import { useCanAccess } from "react-admin";
import { useParams, useSearchParams } from "react-router-dom";
import { CHARACTER_KIND, type Game, groupsOf, spendableFields } from "../../server/engine/index.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import {
  Loaded,
  Loading,
  lazyExport,
  needs,
  PageHeader,
  StatusChip,
  useFollowGame,
  useGame,
  usePrefetchApi,
  useRecord,
} from "../kit/index.ts";
import { PortraitButton } from "../portraits/PortraitButton.tsx";
import { hasProposals } from "../proposals/has-proposals.ts";
import { epithetOf } from "../sheet/wording.ts";
import { CharacterActions } from "./CharacterActions.tsx";
import { isInsider } from "./is-insider.ts";
import { Sheet } from "./Sheet.tsx";
import type { TabProps } from "./tab-props.ts";
import { useLiveCharacter } from "./use-live-character.ts";

// The sheet is what a player waits for, so the other tabs are fetched when they are opened.
const Groups = lazyExport(() => import("../groups/Groups.tsx"), "Groups");
const Members = lazyExport(() => import("../groups/Members.tsx"), "Members");
const ChangeDialog = lazyExport(() => import("../ledger/ChangeView.tsx"), "ChangeDialog");
const SheetProposals = lazyExport(() => import("../proposals/ProposalList.tsx"), "SheetProposals");
const Advancement = lazyExport(() => import("./Advancement.tsx"), "Advancement");
const CharacterLedger = lazyExport(() => import("./CharacterLedger.tsx"), "CharacterLedger");
const Moves = lazyExport(() => import("./Moves.tsx"), "Moves");
const Notes = lazyExport(() => import("./Notes.tsx"), "Notes");
const OpenRolls = lazyExport(() => import("./OpenRolls.tsx"), "OpenRolls");
const Timeline = lazyExport(() => import("./Timeline.tsx"), "Timeline");

interface TabEntry {
  id: string;
  label: string;
  Panel: ComponentType<TabProps>;
}

const SHEET: TabEntry = { id: "sheet", label: "Sheet", Panel: Sheet };
const ROLLS: TabEntry = { id: "rolls", label: "Rolls", Panel: OpenRolls };

function useTabs(game: Game, character: CharacterRecord): TabEntry[] {
  const { canAccess: isStaff } = useCanAccess(needs("staff.view"));
  const belongs = character.is_group
    ? { id: "members", label: "Members", Panel: Members }
    : groupsOf(game).length > 0 && { id: "groups", label: "Groups", Panel: Groups };
  if (!isInsider(character)) {
    return [SHEET, belongs, game.moves.some(({ open }) => open) && ROLLS].filter(
      (tab) => tab !== false,
    );
  }
  const advances =
    game.purchases.length > 0 || game.applications.some(({ id }) => id !== CHARACTER_KIND);
  return [
    SHEET,
    belongs,
    advances && { id: "advancement", label: "Advancement", Panel: Advancement },
    game.moves.length > 0 && { id: "moves", label: "Moves", Panel: Moves },
    hasProposals(game) && { id: "proposals", label: "Proposals", Panel: SheetProposals },
    { id: "timeline", label: "Timeline", Panel: Timeline },
    game.currencies.length + spendableFields(game).length > 0 && {
      id: "ledger",
      label: "Ledger",
      Panel: CharacterLedger,
    },
    isStaff === true && { id: "notes", label: "Staff notes", Panel: Notes },
  ].filter((tab) => tab !== false);
}

function Page({ character }: { character: CharacterRecord }): ReactElement {
  const game = useGame(character.game);
  useFollowGame(game.id);
  useLiveCharacter(character);
  const tabs = useTabs(game, character);
  const [search, setSearch] = useSearchParams();
  const { id: current, Panel } = tabs.find(({ id }) => id === search.get("tab")) ?? SHEET;
  const linkedChange = Number(search.get("change"));
  const facts = [
    epithetOf(game, character),
    game.label,
    game.group?.game.label ?? `Played by ${character.owner_name}`,
  ];
  return (
    <>
      <PageHeader
        title={character.name}
        badge={<StatusChip status={character.status} />}
        picture={<PortraitButton character={character} />}
        subtitle={facts.filter(Boolean).join(" · ")}
        back={
          game.group
            ? { to: "/groups", label: "Groups" }
            : { to: "/characters", label: "Characters" }
        }
        actions={<CharacterActions game={game} character={character} />}
      />
      {character.flagged && (
        <Alert severity="warning" className="no-print" sx={{ mb: 2 }}>
          <AlertTitle>The rules have changed, and would now forbid this sheet</AlertTitle>
          {character.problems?.join(" ")} It keeps working until staff correct it.
        </Alert>
      )}
      {tabs.length > 1 && (
        <Tabs
          className="no-print"
          variant="scrollable"
          allowScrollButtonsMobile
          value={current}
          onChange={(_event, tab: string) => setSearch({ tab }, { replace: true })}
          sx={{ mb: 2, borderBottom: 1, borderColor: "divider" }}
        >
          {tabs.map(({ id, label }) => (
            <Tab key={id} value={id} label={label} />
          ))}
        </Tabs>
      )}
      <Suspense fallback={<Loading />}>
        <Box key={character.id}>
          <Panel game={game} character={character} />
        </Box>
      </Suspense>
      {linkedChange > 0 && (
        <Suspense>
          <ChangeDialog
            key={linkedChange}
            title="From the timeline"
            changeId={linkedChange}
            onClose={() => setSearch({ tab: current }, { replace: true })}
          />
        </Suspense>
      )}
    </>
  );
}

export default function CharacterPage(): ReactElement {
  usePrefetchApi("/characters/{id}/figures", { id: useParams().id });
  return (
    <Loaded query={useRecord("characters")}>{(character) => <Page character={character} />}</Loaded>
  );
}
