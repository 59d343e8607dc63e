import { z } from "zod";
import { scenarioSchema } from "../scenario/schema.ts";
import { policySchema } from "./policy-file.ts";
import { receiptSchema } from "./schema.ts";

/** The text of each file in `schemas/`. `npm run schemas` writes them. */
export function jsonSchemas(): Record<string, string> {
  const schemas = { receipt: receiptSchema, scenario: scenarioSchema, policy: policySchema };
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => {
      const json = { title: `A fleetproof ${name}`, ...z.toJSONSchema(schema, { io: "input" }) };
      return [`${name}.schema.json`, `${JSON.stringify(json, null, 2)}\n`];
    }),
  );
}
