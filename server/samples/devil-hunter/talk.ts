import type { Story } from "../stage.ts";
import {
  appeal,
  comment,
  lastCorrection,
  lastScene,
  theApplication,
  uphold,
} from "../steps/comments.ts";
import * as cast from "./cast.ts";

const king = theApplication(cast.KING.name);
const pip = theApplication(cast.PIP.name);
const vera = theApplication(cast.VERA.name);
const question = { is_question: true };

/** Questions, comments and appeals about what happens in the main story. */
export const talkDays: Story["days"] = [
  [23.5, appeal("elm", king, "He can be hurt. He only says that he cannot.")],
  [22.5, uphold("admin", king, "Then write that down, and apply again. As it stands, he cannot.")],
  [10.5, comment("elm", lastCorrection(cast.SABLE.name), "Thank you. She had missed that knife.")],
  [
    9.5,
    appeal(
      "fir",
      lastScene(cast.ECHO.name, "rejected"),
      "We played it in the dice channel. Scroll up from the link.",
    ),
  ],
  [
    2.5,
    comment("reviewer", pip, "Who taught Pip to fight?", { ...question, field: "background" }),
    comment("reviewer", vera, "Does she still have the coat?", question),
  ],
  [1.5, comment("cedar", vera, "She wears it. Nobody came back for it.")],
];
