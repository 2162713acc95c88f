export type { ActionInput, ActionName } from "../client/calls.ts";
export { ActionButton } from "./ActionButton.tsx";
export { ActionButtons, type OptionsByAction } from "./ActionButtons.tsx";
export { ActionDialog } from "./ActionDialog.tsx";
export { previewHeading } from "./attempts.ts";
export { GuardedButton } from "./GuardedButton.tsx";
export { type FormInput, inputForm } from "./input-form.ts";
export { type ActionRecord, useAction } from "./use-action.ts";
