import { createHash } from "node:crypto";
import { fold, foldAccents } from "../../engine/fold.ts";
import type { Balances, Game } from "../../engine/index.ts";
import { Problem, type WriteContext } from "../../runtime/index.ts";
import type { RowFaults, RowPlace } from "../../spreadsheet/index.ts";
import { insertMany, newId } from "../../store/index.ts";
import {
  type Character,
  createCharacters,
  isUnmade,
  type NewCharacter,
  refuseOverLimit,
} from "../characters/index.ts";
import { addPaidEvent } from "../events/index.ts";
import type { Imported } from "./api.ts";
import { judgeRow } from "./judge.ts";
import { Owners } from "./owners.ts";
import { aboutImport } from "./resource.ts";
import type { GivenRow } from "./rows.ts";

type Known = Map<string, Pick<Character, "id" | "name" | "owner_id">>;

interface Arrival {
  place: RowPlace;
  fingerprint: string;
  character: NewCharacter;
  /** Its balances, which an event pays. */
  award: Balances;
}

/** The owner is folded less, since two old accounts may be called Søren and Soren. */
function fingerprintOf(game: Game, ownerName: string, name: string, foldName = fold): string {
  const identity = JSON.stringify([game.id, foldAccents(ownerName), foldName(name)]);
  return createHash("sha256").update(identity).digest("hex");
}

/** The game's characters, under their ids and the names that they have now and that they were imported with. */
async function knownCharacters({ tx }: WriteContext, game: Game): Promise<Known> {
  const rows = await tx
    .selectFrom("characters")
    .innerJoin("users", "users.id", "characters.owner_id")
    .leftJoin("imported_characters as imported", "imported.character_id", "characters.id")
    .select(["characters.id", "characters.name", "characters.owner_id"])
    .select(["users.name as owner_name", "imported.fingerprint"])
    .where("game", "=", game.id)
    .where((eb) => eb.not(isUnmade(eb)))
    .execute();
  const known: Known = new Map();
  for (const row of rows) {
    known.set(fingerprintOf(game, row.owner_name, row.name), row);
    known.set(row.id, row);
    if (row.fingerprint) known.set(row.fingerprint, row);
  }
  return known;
}

/** One import. It goes on past a bad row to find the others, and is then refused whole. */
export class Arrivals {
  readonly #rows = new Map<string, GivenRow>();
  readonly #arrivals: Arrival[] = [];
  /** How many active characters each owner brings. */
  readonly #active = new Map<string, number>();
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
    const name = this.#nameOf(row, ownerName);
    const fingerprint = fingerprintOf(game, ownerName, name);
    const earlier = this.#rows.get(fingerprint);
    if (earlier && row.place.name) {
      faults.add(row.place, `Listed twice: also in row ${earlier.place.number}.`);
      judgeRow(game, row, faults);
      return;
    }
    this.#rows.set(fingerprint, row);

    // A fingerprint is a hash, so the upgrade from data format 1 could not fold it further.
    const older = fingerprintOf(game, ownerName, name, foldAccents);
    const present =
      this.known.get(row.id ?? "") ?? this.known.get(older) ?? this.known.get(fingerprint);
    if (present) {
      const line = { label: "Skipped", after: "Already here, and left as it is" };
      this.context.record(
        { resource: "characters", id: present.id, name: present.name, ownerId: present.owner_id },
        line,
      );
      this.#skipped += 1;
      return;
    }
    await this.#accept(row, fingerprint).catch((error: unknown) => {
      if (!(error instanceof Problem)) throw error;
      this.#forbidden ||= error.status === 403;
      faults.add(row.place, error.message, "owner");
    });
  }

  /** One player may have two characters of one name, which an export's ids tell apart. */
  #nameOf({ id, place: { name = "" } }: GivenRow, ownerName: string): string {
    const first = this.#rows.get(fingerprintOf(this.game, ownerName, name));
    return id && first?.id && first.id !== id ? `${name} ${id}` : name;
  }

  async #accept(row: GivenRow, fingerprint: string): Promise<void> {
    const { context, game, owners } = this;
    const state = judgeRow(game, row, this.faults);
    const owner = owners.find(row.owner) ?? (await owners.add(context, row.owner));
    context.dealWith(owner.id);
    if (!state) return;
    const { place, status } = row;
    if (status === "active") {
      const count = (this.#active.get(owner.id) ?? 0) + 1;
      this.#active.set(owner.id, count);
      await refuseOverLimit(context, { game: game.id, owner_id: owner.id }, count);
    }
    const character = {
      game: game.id,
      ownerId: owner.id,
      status,
      sheet: state.sheet,
      balances: {},
      summary: "Imported",
    };
    const held = Object.entries(state.balances).filter(([, amount]) => amount !== 0);
    this.#arrivals.push({ place, fingerprint, character, award: Object.fromEntries(held) });
  }

  async finish(): Promise<{ id?: string; extra: Imported }> {
    const { context, game } = this;
    this.faults.refuse(this.#forbidden ? 403 : 422);
    const made = await createCharacters(
      context,
      this.#arrivals.map(({ character }) => character),
    );
    const arrived = this.#arrivals.map((arrival, index) => ({
      ...arrival,
      character: made[index] as Character,
    }));
    const awards = arrived.filter(({ award }) => Object.keys(award).length > 0);
    const description = "What imported characters had earned before they arrived.";
    const event = { game: game.id, name: "Opening balances", description };
    const extra = {
      character_ids: made.map(({ id }) => id),
      skipped: this.#skipped,
      new_user_ids: this.owners.addedIds,
      event_id: awards.length > 0 ? await addPaidEvent(context, event, awards) : null,
    };
    return made.length > 0 ? { id: await this.#save(arrived, extra.event_id), extra } : { extra };
  }

  async #save(
    arrived: { fingerprint: string; character: Character }[],
    event_id: string | null,
  ): Promise<string> {
    const { tx, viewer, now, record } = this.context;
    const row = { id: newId(), game: this.game.id, created_by: viewer.id, created_at: now };
    await tx
      .insertInto("imports")
      .values({ ...row, event_id, characters: arrived.length, undone: 0 })
      .execute();
    await insertMany(
      tx,
      "imported_characters",
      arrived.map(({ fingerprint, character: { id, owner_id } }) => ({
        fingerprint,
        character_id: id,
        owner_id,
        import_id: row.id,
      })),
    );
    record(aboutImport(row), { label: "Characters", after: arrived.length });
    return row.id;
  }
}
