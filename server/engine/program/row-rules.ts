import { orRefusal, RuleError } from "../errors.ts";
import type { Game } from "../format/game.ts";
import { compileEach } from "../formula/each.ts";
import { createEnv } from "../formula/env.ts";
import { BROKEN_EXPR } from "../formula/expr.ts";
import type { Scope } from "../formula/scope.ts";
import type { Site } from "../formula/site.ts";
import { FLAG } from "../formula/types.ts";

/** Reports each row that breaks one of its table's `requires`, at that row. */
export function checkRowRules(game: Game, scope: Scope, site: Site): void {
  for (const { id: table, requires = {} } of game.tables) {
    for (const [id, source] of Object.entries(requires)) {
      const at = site.at("tables", table, "requires", id);
      const each = compileEach(`tables.${table}`, scope, at);
      const rule = at.at("rule").formula(source.rule, each.scope, FLAG);
      const message = at.at("message").template(source.message, each.scope);
      if (source.retired || [rule, message].includes(BROKEN_EXPR)) continue;
      for (const entry of each.list(createEnv({}))) {
        each.enter(entry);
        const env = createEnv({});
        const said = orRefusal(() => (rule.run(env) ? undefined : String(message.run(env))));
        if (said)
          site.at(table, String(entry[0])).report(said instanceof RuleError ? said.message : said);
      }
    }
  }
}
