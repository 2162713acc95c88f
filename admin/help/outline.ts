/** Reads the titles, headings and words of the manual's Markdown. */

export interface ManualPage {
  /** The file's name, without `.md`. */
  name: string;
  title: string;
  /** The Markdown below the title. */
  body: string;
}

/** A heading, and the text between it and the next. */
export interface Passage {
  page: ManualPage;
  /** 1 for the page's title, 2 for `##`, and so on. */
  level: number;
  heading: string;
  /** As the manual would link to it, such as `players.md#apply`. */
  link: string;
  text: string;
}

export function readPage(name: string, markdown: string): ManualPage {
  const [titleLine = "", title = name] = /^# (.+)/.exec(markdown) ?? [];
  return { name, title: plainText(title), body: markdown.slice(titleLine.length) };
}

/** As GitHub makes it, so that one link works there and here. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

function plainText(markdown: string): string {
  return markdown
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replace(/[*`]/g, "")
    .replace(/(\||-{3,}:?|\s)+/g, " ")
    .trim();
}

export function passagesOf(page: ManualPage): Passage[] {
  const withoutCode = page.body.replace(/^ *```.*?^ *```/gms, "");
  return withoutCode.split(/^(?=#+ )/m).map((part) => {
    const [line = "", marks = "#", words] = /^(#+) (.+)/.exec(part) ?? [];
    const heading = words ? plainText(words) : page.title;
    const link = words ? `${page.name}.md#${anchorOf(heading)}` : `${page.name}.md`;
    return { page, level: marks.length, heading, link, text: plainText(part.slice(line.length)) };
  });
}

/** The names of the pages that this one links to, in order. */
export function linkedFrom({ body }: ManualPage): string[] {
  const names = [...body.matchAll(/\]\(([\w-]+)\.md/g)].map(([, name = ""]) => name);
  return [...new Set(names)];
}

/** The passages that hold every word. Those with the words in their heading come first. */
export function search(pages: ManualPage[], words: string[]): Passage[] {
  const holdsAll = (text: string): boolean =>
    words.every((word) => text.toLowerCase().includes(word));
  const found = pages
    .flatMap(passagesOf)
    .filter((each) => holdsAll(`${each.heading} ${each.text}`));
  return found.toSorted((a, b) => Number(holdsAll(b.heading)) - Number(holdsAll(a.heading)));
}
