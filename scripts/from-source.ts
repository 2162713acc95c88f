// `npm run rulewarden`. npm starts a script at the top of the clone, wherever it was typed.
import { chdir, env } from "node:process";

chdir(env.INIT_CWD ?? ".");
await import("./cli.ts");
