import type { Row } from "../../store/index.ts";
import type { RecordedChange } from "./changes.ts";
import { openChange, openValue, type SealedContent, type Texts } from "./content.ts";

// JSON escapes every quotation mark inside a text, so nobody's words can look like one of these.
const CHANGE_START = '{"resource":';
const CHARACTER_ID = /"character_id":"([^"]*)"/g;
const CONTENT_END = "]}";

/**
 * Reads an entry's changes one at a time. Parsing all of a large payout's would take ten times as
 * long as finding the few that a list shows.
 */
export class ContentReader {
  readonly reason: string | null;
  readonly #content: string;
  readonly #texts: Texts;

  constructor({ content, texts }: Pick<Row<"audit">, "content" | "texts">) {
    this.#content = content;
    this.#texts = JSON.parse(texts);
    const first = content.indexOf(CHANGE_START);
    const head: SealedContent = JSON.parse(
      first < 0 ? content : content.slice(0, first) + CONTENT_END,
    );
    this.reason = openValue(head.reason, this.#texts);
  }

  *changes(): Iterable<RecordedChange> {
    let start = this.#content.indexOf(CHANGE_START);
    while (start >= 0) {
      yield this.#changeAt(start);
      start = this.#content.indexOf(CHANGE_START, start + 1);
    }
  }

  *changesTo(characterIds: ReadonlySet<string>): Iterable<RecordedChange> {
    for (const { 1: id = "", index } of this.#content.matchAll(CHARACTER_ID)) {
      if (!characterIds.has(id)) continue;
      yield this.#changeAt(this.#content.lastIndexOf(CHANGE_START, index));
    }
  }

  #changeAt(start: number): RecordedChange {
    const next = this.#content.indexOf(`,${CHANGE_START}`, start);
    const json = this.#content.slice(start, next < 0 ? -CONTENT_END.length : next);
    return openChange(JSON.parse(json), this.#texts);
  }
}
