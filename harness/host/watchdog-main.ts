import { reapRun } from "./reap.ts";

const [runDir] = process.argv.slice(2);
if (runDir) await reapRun(runDir);
