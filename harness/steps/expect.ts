import { changeFields } from "./fields/step.ts";
import { defineStep } from "./model/step-kind.ts";

export const expect = defineStep({
  fields: changeFields.omit({ reaches: true }),
  plan({ eventually, throughout, never, labelled, compliance }, planner, at) {
    if (![eventually, throughout, never, labelled, compliance].some((list) => list?.length))
      planner.refuse(at, "it expects nothing; add `eventually`, `throughout`, `never`, `labelled` or `compliance`");
    return {};
  },
  writes: () => [],
});
