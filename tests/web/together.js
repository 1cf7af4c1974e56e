// Runs this folder's tests in one process, so that jsdom and Python start only once.
// A test file in a subfolder gets a process of its own, and is free to change its globals.
import { readdirSync } from "node:fs";

for (const name of readdirSync(new URL(".", import.meta.url))) if (name.endsWith(".test.js")) await import(`./${name}`);
