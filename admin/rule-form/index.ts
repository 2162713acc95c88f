export { Budgets } from "./Budgets.tsx";
export { creationRules, type FormRules, operationRules } from "./form-rules.ts";
export { RuleForm, ruleForm } from "./rule-form.tsx";
export { valuesOfEntry } from "./use-entry-fill.ts";
export { figuresOf, Workings } from "./Workings.tsx";
