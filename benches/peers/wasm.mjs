// Runs a benchmark that was built for wasm32-unknown-unknown, and serves what src/host.rs asks for.
// Usage: node wasm.mjs PROGRAM.wasm [WORD...]

import { readFileSync } from "node:fs";

const [program, ...words] = process.argv.slice(2);

const services = {
  say: (line) => console.log(line),
  arguments: () => words.join("\n"),
  variable: (name) => process.env[name],
  read: (path) => readFileSync(path),
};

let answer;
const memory = () => Buffer.from(instance.exports.memory.buffer);
const host = {
  milliseconds: () => performance.now(),
  request(start, length) {
    const [word, ...text] = memory().toString("utf8", start, start + length).split(" ");
    answer = Buffer.from(services[word](text.join(" ")) ?? "");
    return answer.length;
  },
  copy_answer: (start) => answer.copy(memory(), start),
};

const { instance } = await WebAssembly.instantiate(readFileSync(program), { host });
// A panic, such as a disagreement between the contestants, is a trap and ends the run with an error.
process.exitCode = instance.exports.main(0, 0);
