// Makes a C# program from a seed: mixed arithmetic, casts, formats and control flow, all of it printed.

const NUMBERS = ["int", "long", "float", "double"];
const FORMATS = ["F0", "F1", "F2", "F4", "N2", "0.00", "0.##", "000", "#.#", "E3", "G4", "#,##0.0"];

export function generateProgram(name, seed) {
  let state = Math.imul(seed, 0x9e3779b9) | 1;
  const below = (count) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % count;
  };
  const pick = (items) => items[below(items.length)];
  const either = (...makers) => pick(makers)();
  const upTo = (type) => pick(NUMBERS.slice(0, NUMBERS.indexOf(type) + 1));
  const isWhole = (type) => type === "int" || type === "long";

  const variable = (type) => pick([`${type}0`, `${type}1`, `${type}Field`, `${type}s[${below(2)}]`]);
  const literal = (type) =>
    ({
      int: () => `${below(pick([10, 1000, 2e9]))}`,
      long: () => `${below(2e9)}${below(1000)}L`,
      float: () => `${below(100)}.${below(1000)}${pick(["", "", "", "e-5", "e7"])}f`,
      double: () => `${below(100)}.${below(1e9)}${below(1e8)}${pick(["", "", "e-9", "e12", "e-40"])}`,
    })[type]();

  // The left operand always holds a variable, since the compiler refuses constants that overflow.
  function number(type, depth) {
    if (depth === 0) return variable(type);
    const same = () => number(type, depth - 1);
    const other = () => (below(3) ? number(upTo(type), depth - 1) : literal(upTo(type)));
    const wider = pick(NUMBERS);
    return either(
      () => `(${same()} ${pick(["+", "-", "*"])} ${other()})`,
      () => `(${number(upTo(type), depth - 1)} * ${same()} ${pick(["+", "-"])} ${other()})`,
      () => `(${same()} ${pick(["/", "%"])} ${isWhole(type) ? `((${other()} & 255) + 1)` : other()})`,
      () =>
        isWhole(type)
          ? `(${same()} ${pick(["&", "|", "^", "<<", ">>"])} ${number("int", depth - 1)})`
          : `(- ${same()})`,
      // C# leaves it open what a number too large for its cast becomes.
      () => `((${type})${isWhole(type) && !isWhole(wider) ? "Tame" : ""}(${number(wider, depth - 1)}))`,
      () => `(${condition(depth - 1)} ? ${same()} : ${other()})`,
      () => `Half(${same()})`,
      () => pick([`(${type}0++)`, `(--${type}1)`]),
    );
  }

  function condition(depth) {
    const side = () => number(pick(NUMBERS), depth);
    const comparison = () => `(${side()} ${pick(["<", "<=", ">", ">=", "==", "!="])} ${side()})`;
    if (depth === 0) return comparison();
    return either(
      comparison,
      () =>
        `(${pick(["", "!"])}${condition(depth - 1)} ${pick(["&&", "||", "^", "=="])} ${condition(depth - 1)})`,
    );
  }

  function statement(depth) {
    const type = pick(NUMBERS);
    const block = () => `{ ${statement(depth - 1)} ${statement(depth - 1)} }`;
    const simple = [
      () => `${variable(type)} ${pick(["=", "+=", "-=", "*="])} ${number(upTo(type), 2)};`,
      () => `${variable(type)} = ${literal(type)};`,
      () => `Debug.Log(${number(type, 3)});`,
      () =>
        `Debug.Log($"{${number(type, 1)}:${pick(FORMATS)}} " + ${condition(1)} + ${variable(type)}.ToString("${pick(FORMATS)}"));`,
    ];
    const nested = [
      () => `if (${condition(1)}) ${block()} else if (${condition(0)}) ${block()} else ${block()}`,
      () =>
        `for (int i${depth} = 0; i${depth} < 3; i${depth}++) { if (${condition(0)}) ${pick(["break", "continue"])}; ${block()} }`,
      () =>
        `switch (${number("int", 1)} & 3) { case 0: ${block()} break; case 1: case 2: ${block()} break; }`,
    ];
    return either(...simple, ...(depth > 0 ? nested : []));
  }

  const each = (make) => NUMBERS.map(make).join("\n");
  return `using UnityEngine;
public class ${name} : MonoBehaviour {
${each((type) => `${type} ${type}Field = ${literal(type)}; static ${type} Half(${type} x) => x / 2;`)}
static double Tame(double x) => x > -1e9 && x < 1e9 ? x : 7.5;
void Start() {
${each((type) => `${type} ${type}0 = ${literal(type)}, ${type}1 = -${literal(type)}; ${type}[] ${type}s = { ${literal(type)}, ${literal(type)} };`)}
${Array.from({ length: 30 }, () => statement(2)).join("\n")}
${each((type) => `Debug.Log(${type}0 + " " + ${type}1 + " " + ${type}Field + " " + ${type}s[0]);`)}
} }
`;
}
