import { invalid } from './errors.ts';

type Schema = Record<string, unknown>;

// What the SDK's transformJSONSchema lets through. It moves every other keyword into the description.
const KEYWORDS = new Set(
  '$defs $ref $schema type enum const anyOf allOf description title properties additionalProperties required format items minItems'.split(
    ' ',
  ),
);
const FORMATS = new Set('date-time time date duration email hostname uri ipv4 ipv6 uuid'.split(' '));

/** Rejects a schema that structured output and strict tools cannot enforce. */
export function checkOutputSchema(root: Schema, where: string): void {
  const fail = (why: string): never => invalid(`${where}: ${why}`);
  const visit = (schema: Schema, refs: string[]): void => {
    for (const key of Object.keys(schema)) if (!KEYWORDS.has(key)) fail(`property '${key}' is not supported`);
    if (!['type', '$ref', 'enum', 'const', 'anyOf', 'allOf'].some((key) => key in schema)) fail('schema has no type');
    if ([schema.type].flat().includes('object') && schema.additionalProperties !== false) {
      fail("For 'object' type, 'additionalProperties' must be explicitly set to false");
    }
    if (typeof schema.format === 'string' && !FORMATS.has(schema.format))
      fail(`format '${schema.format}' is not supported`);
    if (Number(schema.minItems) > 1) fail("'minItems' values other than 0 or 1 are not supported");
    const ref = schema.$ref;
    if (typeof ref === 'string') {
      if (ref === '#' || refs.includes(ref)) fail('recursive schemas are not supported');
      const target = (root.$defs as Record<string, Schema> | undefined)?.[ref.replace('#/$defs/', '')];
      visit(target ?? fail(`reference '${ref}' is not defined`), [...refs, ref]);
    }
    const children = [Object.values(schema.properties ?? {}), schema.items, schema.anyOf, schema.allOf].flat();
    for (const child of children) if (child) visit(child as Schema, refs);
  };
  visit(root, []);
}
