export { formulaWords, type Place, templateWords } from "./formula-words.ts";
export { gameNames, wordsFor } from "./meanings.ts";
export { placeOf } from "./place.ts";
