import { type ProgramName, program } from "../../harness/host/programs/program.ts";

/** The path of a pinned program, installed on first use. */
export async function programPath(name: ProgramName): Promise<string> {
  const how = { progress: (line: string) => console.error(line), signal: new AbortController().signal };
  return (await program(name, how)).path;
}
