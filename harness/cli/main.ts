#!/usr/bin/env node
import { CommanderError } from "commander";
import { buildProgram } from "./program.ts";
import { reportError, STATUS } from "./status.ts";

// However the process ends before a command has answered, it must not read as a pass or as a failed claim.
process.exitCode = STATUS.inconclusive;
process.on("uncaughtException", (error) => process.exit(reportError(error)));
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has had enough, such as `head`, is no reason to abandon a run.
    if (error.code !== "EPIPE" && stream === process.stdout) throw error;
  });
}

let status: number = STATUS.inconclusive;
try {
  await buildProgram((answer) => {
    status = answer;
  }).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) status = error.exitCode === 0 ? STATUS.pass : STATUS.badInput;
  else status = reportError(error);
}
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
await new Promise(setImmediate);
process.exit(status);
