// node validate-gltf.mjs NODE_MODULES FILE...: prints each error that Khronos's validator finds, and then the number of
// files that it has read.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

const [modules, ...paths] = process.argv.slice(2);
const { validateBytes } = createRequire(modules + "/")("gltf-validator");
for (const path of paths) {
  const { issues } = await validateBytes(new Uint8Array(await readFile(path)));
  for (const { severity, code, pointer } of issues.messages) if (severity === 0) console.log(path, code, pointer);
}
console.log(paths.length);
