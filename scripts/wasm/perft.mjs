// Runs the module built from perft.rs and compares its counts with the published ones.
// Usage: node perft.mjs MODULE portable|simd128

import { readFileSync } from "node:fs";

// FEN, depth and leaves: the six standard perft positions and one from Chess960.
const cases = [
  ["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6, 119060324n],
  ["r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5, 193690690n],
  ["8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6, 11030083n],
  ["r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 5, 15833292n],
  ["rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 5, 89941194n],
  ["r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 5, 164075551n],
  ["bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 5, 8146062n],
];

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const { push_fen_byte, perft, uses_simd128 } = instance.exports;

const backEnd = uses_simd128() ? "simd128" : "portable";
if (backEnd !== process.argv[3]) throw new Error(`the back end is ${backEnd}, not ${process.argv[3]}`);
console.log(`back end: ${backEnd}`);

for (const [fen, depth, published] of cases) {
  for (const byte of Buffer.from(fen)) push_fen_byte(byte);
  const counted = perft(depth);
  if (counted === published) {
    console.log(`ok     ${fen}, depth ${depth}: ${counted}`);
  } else {
    console.log(`WRONG  ${fen}, depth ${depth}: ${counted}, not ${published}`);
    process.exitCode = 1;
  }
}
