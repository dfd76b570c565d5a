import { origin, receiverOf, type Value } from '../../code/index.ts';

/** The class of which a call makes an object from plain data: the `C` of `C.model_validate(…)` or of `TypeAdapter(C)`. */
export function validatedClass(call: Value): Value | undefined {
  const receiver = call.op === 'call' ? receiverOf(call) : undefined;
  if (!receiver) return undefined;
  const method = call.inputs[0]?.name ?? '';
  if (/^(model_validate(_json)?|parse_obj|parse_raw)$/.test(method)) return receiver;
  const [adapter, adapted] = origin(receiver).inputs;
  return /^validate_(python|json)$/.test(method) && adapter?.name === 'TypeAdapter' ? adapted : undefined;
}
