export { ChangesByRecord } from "./ChangesByRecord.tsx";
export { errorsOf, Refusal } from "./Refusal.tsx";
export { asCsv, type Source, SourceInput } from "./SourceInput.tsx";
export { TemplateButton } from "./TemplateButton.tsx";
