import { Box } from "@mui/material";
import { type ReactElement, useEffect, useEffectEvent } from "react";

const TYPING = "input:not([type=checkbox]), textarea, [role=combobox]";
const OVERLAY = "[role=dialog], [role=listbox], [role=menu]";

export const KEYBOARD_ONLY = { "@media (hover: none), (max-width: 599px)": { display: "none" } };

function useKeys(handle: (event: KeyboardEvent, target: HTMLElement) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.target instanceof HTMLElement) handle(event, event.target);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}

/** Single keys, which rest while someone types or a dialog is open. Escape leaves a field. */
export function useShortcuts(shortcuts: Record<string, () => void>): void {
  useKeys((event, target) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector(OVERLAY)) return;
    if (target.closest(TYPING)) {
      if (event.key === "Escape") target.blur();
      return;
    }
    const shortcut = shortcuts[event.key.toLowerCase()];
    if (!shortcut) return;
    // Or the letter would land in the field that the shortcut opens.
    event.preventDefault();
    shortcut();
  });
}

/** Ctrl+Enter sends the form that is being typed in. */
export function useSendShortcut(): void {
  useKeys((event, target) => {
    if (event.key !== "Enter" || event.repeat || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    target.closest("form")?.querySelector<HTMLElement>("[type=submit]")?.click();
  });
}

/** A key's cap, left out where there is no keyboard. */
export function Key({ children }: { children: string }): ReactElement {
  return (
    <Box
      component="kbd"
      sx={{
        mx: 0.5,
        px: 0.6,
        border: 1,
        borderRadius: 0.5,
        font: "inherit",
        fontSize: 11,
        lineHeight: 1.5,
        ...KEYBOARD_ONLY,
      }}
    >
      {children}
    </Box>
  );
}
