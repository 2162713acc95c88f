import type { RuleFile } from "../../../server/features/workbench/api.ts";
import { type ActionInput, callAction } from "../../client/calls.ts";
import { fetchAgain, queryClient, refetchRecords } from "../../client/query-client.ts";
import { isRefusal } from "../../client/request.ts";
import { apiKey, get, messageOf, recordKey } from "../../kit/index.ts";

const TYPING_PAUSE_MS = 500;

export interface BufferState {
  text: string;
  /** What the server is known to hold. Undefined if the file has been deleted there. */
  saved: string | undefined;
  /** Why the last save failed. */
  failure: string | null;
  /** The file as another editor left it. Nothing is saved until someone chooses between the two. */
  theirs: { text: string | undefined } | null;
}

/** One file of a draft as it is typed. It saves itself, and never over text that it has not seen. */
class FileBuffer {
  #state: BufferState;
  #version = 0;
  #timer: number | undefined;
  #saving = Promise.resolve();
  /** Texts that were sent, and may have been saved. */
  readonly #unanswered = new Set<string>();
  readonly #listeners = new Set<() => void>();

  constructor(
    readonly draftId: string,
    readonly path: string,
    saved: string | undefined,
  ) {
    this.#state = { text: saved ?? "", saved, failure: null, theirs: null };
  }

  readonly state = (): BufferState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly type = (text: string): void => {
    this.#set({ text });
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(this.save, TYPING_PAUSE_MS);
  };

  readonly save = (): Promise<void> => {
    this.#saving = this.#saving.then(() => this.#send());
    return this.#saving;
  };

  get isUnsaved(): boolean {
    return this.#state.text !== (this.#state.saved ?? "");
  }

  /** Shows what was saved elsewhere, unless something typed here would be lost. */
  follow(text: string, version: number): void {
    if (this.isUnsaved || version < this.#version) return;
    this.#version = version;
    if (text !== this.#state.text) this.#set({ text, saved: text });
  }

  settle(keep: "mine" | "theirs"): void {
    const saved = this.#state.theirs?.text;
    const text = keep === "mine" ? this.#state.text : (saved ?? "");
    this.#set({ text, saved: keep === "mine" ? saved : text, failure: null, theirs: null });
    void this.save().then(() => refetchRecords());
  }

  /** Keeps both editors' changes. Lines that both changed are kept between markers. */
  readonly merge = (): void => {
    this.#saving = this.#saving.then(() => this.#sendMerged());
  };

  async #sendMerged(): Promise<void> {
    const { text, saved: previous, theirs } = this.#state;
    if (!theirs) return;
    try {
      await this.#post({ previous, text, merge: true });
    } catch (error) {
      return this.#set({ failure: messageOf(error) });
    }
    const merged = await this.#readTheirs();
    // What was typed meanwhile is an edit of the text that was sent, and clashes anew.
    if (merged?.text === undefined || this.#state.text !== text) {
      return this.#set({ saved: text, theirs: merged });
    }
    this.#set({ text: merged.text, saved: merged.text, failure: null, theirs: null });
  }

  async #post(edit: Omit<ActionInput<"rule_drafts", "save_file">, "path">): Promise<void> {
    const { draftId: id, path } = this;
    const draft = await callAction("rule_drafts", "save_file", { ...edit, path }, { id });
    this.#version = draft.version;
    queryClient.setQueryData(recordKey("rule_drafts", id), draft);
    for (const part of ["check", "outline", "grid", "fields"] as const) {
      void fetchAgain({ queryKey: apiKey(`/rule_drafts/{id}/${part}`, { id }) });
    }
  }

  #set(change: Partial<BufferState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }

  async #send(): Promise<void> {
    const { text, saved: previous, theirs } = this.#state;
    if (!this.isUnsaved || theirs) return;
    try {
      await this.#post({ previous, text });
      this.#unanswered.clear();
      this.#set({ saved: text, failure: null });
    } catch (error) {
      if (!isRefusal(error)) this.#unanswered.add(text);
      else if (error.status === 404) void refetchRecords();
      const found = isRefusal(error) && error.status === 409 ? await this.#readTheirs() : null;
      if (found?.text === undefined || !this.#unanswered.delete(found.text)) {
        return this.#set({ failure: messageOf(error), theirs: found });
      }
      // The other editor was this one, in a save whose answer was lost.
      this.#set({ saved: found.text, failure: null });
      return this.#send();
    }
  }

  #readTheirs(): Promise<BufferState["theirs"]> {
    return get("/rule_drafts/{id}/files", { id: this.draftId }).then(
      (files) => ({ text: files.find(({ path }) => path === this.path)?.text }),
      () => null,
    );
  }
}

export type { FileBuffer };

/** Outside React, so that text which could not be saved outlives a move to another screen. */
const buffers = new Set<FileBuffer>();

/** Only a buffer with something unsaved knows better than the server. */
export function bufferOf(draftId: string, path: string, saved: string | undefined): FileBuffer {
  const known = [...buffers].find((each) => each.draftId === draftId && each.path === path);
  if (known && (known.isUnsaved || known.state().saved === saved)) return known;
  dropBuffers(draftId, path);
  const buffer = new FileBuffer(draftId, path, saved);
  buffers.add(buffer);
  return buffer;
}

/** Forgets one file of a draft, or all of them. */
export function dropBuffers(draftId: string, path?: string): void {
  for (const buffer of buffers) {
    const isMeant = buffer.draftId === draftId && (path ?? buffer.path) === buffer.path;
    if (isMeant) buffers.delete(buffer);
  }
}

/** What was typed and never saved, by file. */
export function unsavedIn(draftId: string): RuleFile[] {
  return [...buffers]
    .filter((buffer) => buffer.draftId === draftId && buffer.isUnsaved)
    .map((buffer) => ({ path: buffer.path, text: buffer.state().text }));
}

/** Saves what waits, and names a file that could not be saved. */
export async function saveAll(draftId: string): Promise<string | undefined> {
  const own = [...buffers].filter((buffer) => buffer.draftId === draftId);
  await Promise.all(own.map((buffer) => buffer.save()));
  return own.find((buffer) => buffer.isUnsaved)?.path;
}

window.addEventListener("beforeunload", (event) => {
  if ([...buffers].some((buffer) => buffer.isUnsaved)) event.preventDefault();
});
