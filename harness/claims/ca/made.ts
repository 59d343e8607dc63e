import type { Action } from "../../evidence/actions.ts";
import type { Window } from "../../evidence/window.ts";

/** A CA goes by the name of the step that made it. */
export function caMade(window: Window, ca: string): Action<"authority-made"> | undefined {
  return window.history.actions(ca, "authority-made").find(({ seq }) => seq <= window.to);
}
