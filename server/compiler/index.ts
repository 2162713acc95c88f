export { type Compiled, compile } from "./compile.ts";
export { type Diagnostic, formatDiagnostic } from "./diagnostic.ts";
export { SOURCE_LIMITS } from "./limits.ts";
export type { RuleFile } from "./yaml/source.ts";
