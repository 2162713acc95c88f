export { CheckResultView } from "./CheckResultView.tsx";
export { Dice } from "./Dice.tsx";
export { FigureView } from "./FigureView.tsx";
export { PrivateMark } from "./PrivateMark.tsx";
export { StaffNoteList } from "./StaffNoteList.tsx";
export { shownFields } from "./shown-fields.ts";
export { TrackView } from "./TrackView.tsx";
export { ValuesView } from "./ValuesView.tsx";
