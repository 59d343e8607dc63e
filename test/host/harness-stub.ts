// A harness in miniature: starts a child with a child of its own, notes an undo, and prints what it made.
import { openSupervisor } from "../../harness/host/open-supervisor.ts";

const [mode, undoneFile = ""] = process.argv.slice(2);
const supervisor = await openSupervisor(`stub-${mode}`);
supervisor.willMake({ what: "a thing", command: "/bin/sh", args: ["-c", 'echo undone >> "$0"', undoneFile], env: {} });
const script = "sleep 600 & echo $!; wait";
const child = await supervisor.start({ name: "parent", command: "/bin/sh", args: ["-c", script], env: {} });
let grandchild = 0;
while (!grandchild) grandchild = Number((await supervisor.logs())[0]?.text);
if (mode === "keep") await supervisor.keep();
console.log(JSON.stringify({ pids: [child.pid, grandchild], workDir: supervisor.workDir }));
