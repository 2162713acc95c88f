export { CheckResultView } from "./CheckResultView.tsx";
export { Dice } from "./Dice.tsx";
export { FigureView } from "./FigureView.tsx";
export { StaffNoteList } from "./StaffNoteList.tsx";
export { shownFields } from "./shown-fields.ts";
export { ValuesView } from "./ValuesView.tsx";
