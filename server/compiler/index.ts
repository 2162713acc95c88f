export { type CheckInput, inputChecker } from "./check-input.ts";
export { compile } from "./compile.ts";
export { type Diagnostic, formatDiagnostic } from "./diagnostic.ts";
export { failingExamples } from "./examples.ts";
export { convertFiles, convertRuleSet } from "./formats/convert.ts";
export { SOURCE_LIMITS } from "./limits.ts";
export { deepFreeze, RULES_FORMAT, shortHash } from "./seal.ts";
export { plainText, type RuleFile } from "./yaml/source.ts";
