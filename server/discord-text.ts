const ZERO_WIDTH_SPACE = "\u200b";

/** Text that Discord shows as typed: no formatting, link, invitation or mention. */
export function literal(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\*_~`|<>[\]#]|:(?=\/\/)/g, "\\$&")
    .replace(/@|discord(?:app)?(?=\.(?:gg|com))/gi, `$&${ZERO_WIDTH_SPACE}`);
}

export function bold(text: string): string {
  return `**${literal(text)}**`;
}
