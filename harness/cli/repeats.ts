import { type Command, Option } from "commander";
import { tell } from "./print.ts";

/** Keeps every value that it is given. */
export class RepeatableOption extends Option {
  constructor(flags: string, description: string) {
    super(flags, `${description} (repeatable)`);
    this.argParser((value, earlier: string[] = []) => [...earlier, value]);
  }
}

/**
 * Of any other option, commander keeps the last value and drops the rest without a word. Scripts rely on that to
 * override a wrapper's choice, so a released command warns and goes on. No value is quoted: a URL may hold a login.
 */
export function watchRepeats(command: Command, onRepeat: "warn" | "refuse"): void {
  for (const option of command.options) {
    if (option instanceof RepeatableOption) continue;
    const values = new Set<string | undefined>();
    command.on(`option:${option.name()}`, (value?: string) => values.add(value));
    command.hook("preAction", () => {
      if (values.size < 2) return;
      const cause = `${option.long} takes one value, and was given ${values.size}`;
      if (onRepeat === "refuse") command.error(`error: ${cause}`);
      tell(`warning: ${cause}; only the last is used`);
    });
  }
}
