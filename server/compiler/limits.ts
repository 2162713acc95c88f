/** Rule text is untrusted, so everything that costs time or memory has a bound. */
export const SOURCE_LIMITS = {
  files: 400,
  fileBytes: 256 * 1024,
  totalBytes: 2 * 1024 * 1024,
  nesting: 24,
  aliases: 500,
  odds: 20,
  inputs: 20_000,
  diagnostics: 200,
  trialSteps: 20_000_000,
} as const;
