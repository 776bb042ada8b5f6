import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isWindows, root, run } from "./run.mjs";

/** Installs the npm packages, unless those of this lock file are there already. */
export function setUpPackages() {
  const stamp = join(root, "node_modules", ".lock-hash");
  const hash = createHash("sha256")
    .update(readFileSync(join(root, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  const npmJustInstalled =
    process.env.npm_lifecycle_event === "prepare" && existsSync(join(root, "node_modules", "vite"));
  if (npmJustInstalled) return;

  // Without --ignore-scripts, our own `prepare` would start a second build. The last two flags
  // undo what an enclosing npm command passes down.
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-dry-run", "--no-global"];
  run("npm", ["ci", "--include=dev", ...flags], { shell: isWindows });
  writeFileSync(stamp, hash);
}
