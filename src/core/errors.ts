/** A fault in what the user gave us. Its message names the cause and, where there is one, the fix. */
export class InputError extends Error {
  override name = 'InputError';
}
