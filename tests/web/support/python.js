// Calls the methods of host.py's Host, in one Python process that lasts as long as this one.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

const child = spawn(process.env.PYTHON ?? `${ROOT}.venv/bin/python`, ["-X", "utf8", "-m", "tests.web.support.host"], {
  cwd: ROOT,
  env: { ...process.env, LC_ALL: "C.UTF-8", PYTHONDONTWRITEBYTECODE: "" },
  stdio: ["pipe", "pipe", "inherit"],
});
const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
// Python keeps Node running only during a call. It ends when Node does, and its input closes.
for (const handle of [child, child.stdin, child.stdout]) handle.unref();

export async function python(method, ...values) {
  child.stdout.ref();
  child.stdin.write(`${JSON.stringify([method, ...values])}\n`);
  const { value, done } = await replies.next();
  child.stdout.unref();
  if (done) throw new Error("Python has stopped");
  const { result, error } = JSON.parse(value);
  if (error) throw new Error(error);
  return result;
}
