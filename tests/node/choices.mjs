/** Every combination of a lesson's options and switches, with its numbers at their defaults. */
export function everyChoice(parameters) {
  let all = [{}];
  for (const { name, default: usual, options } of parameters) {
    const values = typeof usual === "boolean" ? [false, true] : (options ?? [usual]);
    all = all.flatMap((chosen) => values.map((value) => ({ ...chosen, [name]: value })));
  }
  return all;
}
