export { ActionButton } from "./ActionButton.tsx";
export { ActionButtons } from "./ActionButtons.tsx";
export { ActionDialog, type ActionOptions } from "./ActionDialog.tsx";
export { GuardedButton } from "./GuardedButton.tsx";
export { type ActionRecord, useAction } from "./use-action.ts";
