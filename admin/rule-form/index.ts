export { Budgets } from "./Budgets.tsx";
export { describeInput } from "./describe-input.ts";
export { creationRules, type FormRules, operationRules, todayIn } from "./form-rules.ts";
export { RuleForm, ruleForm } from "./rule-form.tsx";
export { valuesOfEntry } from "./use-entry-fill.ts";
export { figuresOf, Workings } from "./Workings.tsx";
