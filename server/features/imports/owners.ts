import { fold, foldAccents } from "../../engine/fold.ts";
import { invalid, schemaErrors, type WriteContext } from "../../runtime/index.ts";
import { Names, quote } from "../../spreadsheet/index.ts";
import type { Db } from "../../store/index.ts";
import { aboutUser, addUser, UserName } from "../users/index.ts";

interface Owner {
  id: string;
  label: string;
}

/** Finds the users that a file names, and makes accounts for those who have none yet. */
export class Owners {
  readonly #existing: Names<Owner>;
  readonly #added = new Map<string, Owner>();

  private constructor(users: Owner[]) {
    this.#existing = new Names(users, "people");
  }

  static async load(db: Db): Promise<Owners> {
    return new Owners(
      await db
        .selectFrom("users")
        .select(["id", "name as label"])
        .where("status", "!=", "group")
        .execute(),
    );
  }

  get addedIds(): string[] {
    return [...this.#added.values()].map(({ id }) => id);
  }

  find(name: string): Owner | undefined {
    const found = this.#existing.all(name);
    if (found.length <= 1) return found[0] ?? this.#added.get(fold(name));
    return found.find(({ label }) => foldAccents(label) === foldAccents(name));
  }

  async add(context: WriteContext, name: string): Promise<Owner> {
    const [complaint] = Object.values(schemaErrors(UserName, name));
    if (complaint) throw invalid(`Player: ${complaint}`);
    const alike = this.#existing.all(name).map(({ label }) => quote(label));
    if (alike.length > 0)
      throw invalid(`Player: this could be ${alike.join(" or ")}. Write which.`);
    const user = await addUser(context, { name, role: "player" });
    context.record(aboutUser(user), { label: "New account", after: "Waits for a password link" });
    const similar = this.#existing.nearest(name);
    if (similar) {
      const after = `${quote(similar.label)} already has an account`;
      context.record(aboutUser(user), { label: "Check the spelling", after, personal: similar.id });
    }
    const owner = { id: user.id, label: user.name };
    this.#added.set(fold(name), owner);
    return owner;
  }
}
