/** Writes src/openapi.d.ts from the contract. */

import { writeFileSync } from "node:fs";
import generate, { astToString } from "openapi-typescript";

const types = await generate(new URL("../../openapi.yaml", import.meta.url), {
  // A request may leave out a field that has a default.
  defaultNonNullable: false,
  // A reply may gain fields, but reading one that the contract does not name is a mistake.
  transform(schema) {
    if (schema.properties) delete schema.additionalProperties;
  },
});
writeFileSync(new URL("src/openapi.d.ts", import.meta.url), astToString(types));
