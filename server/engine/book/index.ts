export { ruleAddresses } from "./addresses.ts";
export { bandText } from "./bands.ts";
export { type ChapterPart, oddsOf, readChapters, type WrittenChapter } from "./chapter.ts";
export { type Ruling, rulingsOf } from "./rulings.ts";
export { chapterScope, diceText, fixedText, withBlanks } from "./values.ts";
