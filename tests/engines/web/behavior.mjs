import { runAll } from "./checks.mjs";
import spriteAndRoomChecks from "./spriteAndRoomChecks.mjs";
import lookChecks from "./lookChecks.mjs";
import threeChecks from "./threeChecks.mjs";

export default () => runAll({ ...lookChecks, ...spriteAndRoomChecks, ...threeChecks });
