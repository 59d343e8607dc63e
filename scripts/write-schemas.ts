import { mkdirSync, writeFileSync } from "node:fs";
import { jsonSchemas } from "../harness/receipt/json-schemas.ts";
import { packagePath } from "../harness/util/package-root.ts";

mkdirSync(packagePath("schemas"), { recursive: true });
for (const [name, text] of Object.entries(jsonSchemas())) writeFileSync(packagePath(`schemas/${name}`), text);
