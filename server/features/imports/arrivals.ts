import { createHash } from "node:crypto";
import type { Game } from "../../engine/index.ts";
import { Problem, type WriteContext } from "../../runtime/index.ts";
import type { RowFaults } from "../../spreadsheet/index.ts";
import { fold, insertMany, type Row } from "../../store/index.ts";
import { type Character, createCharacter } from "../characters/index.ts";
import { addPaidEvent } from "../events/index.ts";
import type { Imported } from "./api.ts";
import { judgeRow } from "./judge.ts";
import { Owners } from "./owners.ts";
import type { GivenRow } from "./rows.ts";

type Awards = Parameters<typeof addPaidEvent>[2];
type Known = Map<string, Pick<Character, "id" | "name" | "owner_id">>;

function fingerprintOf(game: Game, ownerName: string, name: string): string {
  const identity = JSON.stringify([game.id, fold(ownerName), fold(name)]);
  return createHash("sha256").update(identity).digest("hex");
}

/** The game's characters, under the names that they have now and that they were imported with. */
async function knownCharacters({ tx }: WriteContext, game: Game): Promise<Known> {
  const rows = await tx
    .selectFrom("characters")
    .innerJoin("users", "users.id", "characters.owner_id")
    .leftJoin("imported_characters as imported", "imported.character_id", "characters.id")
    .select(["characters.id", "characters.name", "characters.owner_id"])
    .select(["users.name as owner_name", "imported.fingerprint"])
    .where("game", "=", game.id)
    .execute();
  const known: Known = new Map();
  for (const row of rows) {
    known.set(fingerprintOf(game, row.owner_name, row.name), row);
    if (row.fingerprint) known.set(row.fingerprint, row);
  }
  return known;
}

/** One import. It goes on past a bad row to find the others, and is then refused whole. */
export class Arrivals {
  readonly #rowNumbers = new Map<string, number>();
  readonly #created: Row<"imported_characters">[] = [];
  readonly #awards: Awards = [];
  #skipped = 0;
  #forbidden = false;

  private constructor(
    readonly context: WriteContext,
    readonly game: Game,
    readonly faults: RowFaults,
    readonly owners: Owners,
    readonly known: Known,
  ) {}

  static async begin(context: WriteContext, game: Game, faults: RowFaults): Promise<Arrivals> {
    const owners = await Owners.load(context.tx);
    return new Arrivals(context, game, faults, owners, await knownCharacters(context, game));
  }

  async admit(row: GivenRow): Promise<void> {
    const { game, faults } = this;
    const ownerName = this.owners.find(row.owner)?.label ?? row.owner;
    const fingerprint = fingerprintOf(game, ownerName, row.place.name ?? "");
    const earlier = this.#rowNumbers.get(fingerprint);
    if (earlier && row.place.name) {
      faults.add(row.place, `Listed twice: also in row ${earlier}.`);
      return;
    }
    this.#rowNumbers.set(fingerprint, row.place.number);

    const present = this.known.get(fingerprint);
    if (present) {
      const { id, name, owner_id: ownerId } = present;
      const line = { label: "Skipped", after: "Already here, and left as it is" };
      this.context.record({ resource: "characters", id, name, ownerId }, line);
      this.#skipped += 1;
      return;
    }
    await this.#create(row, fingerprint).catch((error: unknown) => {
      if (!(error instanceof Problem)) throw error;
      this.#forbidden ||= error.status === 403;
      faults.add(row.place, error.message, "owner");
    });
  }

  async #create(row: GivenRow, fingerprint: string): Promise<void> {
    const { context, game, owners } = this;
    const state = judgeRow(game, row, this.faults);
    const owner = owners.find(row.owner) ?? (await owners.add(context, row.owner));
    context.dealWith(owner.id);
    if (!state) return;
    const character = await createCharacter(context, {
      game: game.id,
      ownerId: owner.id,
      status: row.status,
      sheet: state.sheet,
      balances: {},
      summary: "Imported",
    });
    this.#created.push({ fingerprint, character_id: character.id, owner_id: owner.id });
    const held = Object.entries(state.balances).filter(([, amount]) => amount !== 0);
    if (held.length === 0) return;
    this.#awards.push({ place: row.place, character, award: Object.fromEntries(held) });
  }

  async finish(): Promise<Imported> {
    const { context, game } = this;
    this.faults.refuse(this.#forbidden ? 403 : 422);
    await insertMany(context.tx, "imported_characters", this.#created);
    const description = "What imported characters had earned before they arrived.";
    const event = { game: game.id, name: "Opening balances", description };
    return {
      character_ids: this.#created.map((row) => row.character_id),
      skipped: this.#skipped,
      new_user_ids: this.owners.addedIds,
      event_id: this.#awards.length > 0 ? await addPaidEvent(context, event, this.#awards) : null,
    };
  }
}
