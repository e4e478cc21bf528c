// TypeScript types from the JSON Schema, which is derived from the Rust ones.

import { compile } from "json-schema-to-typescript";

/** The generator knows the tuples of an older draft, and repeats a type beside its description. */
function adapted(schema) {
  if (Array.isArray(schema)) return schema.map(adapted);
  if (typeof schema !== "object" || schema === null) return schema;
  const entries = Object.entries(schema).map(([key, value]) => [key, adapted(value)]);
  const { $ref, prefixItems, ...rest } = Object.fromEntries(entries);
  const name = $ref?.split("/").pop();
  return {
    ...rest,
    ...(prefixItems && { items: prefixItems }),
    ...(name && { tsType: name }),
  };
}

export async function types({ $defs }) {
  const options = { additionalProperties: false, bannerComment: "" };
  const each = Object.entries($defs).map(([name, schema]) =>
    compile(adapted(schema), name, options),
  );
  return (await Promise.all(each)).join("\n");
}
