// Times the Rust peer, as worker.py does the others: node worker.mjs PACKAGE
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const BURST_SECONDS = 0.03;
const { solve } = createRequire(import.meta.url)(process.argv[2]);

function timed({ year, day, parts, text }) {
  const [usage, start] = [process.cpuUsage(), performance.now()];
  const answers = parts.map((part) => solve(year, day, part, text));
  const wall = (performance.now() - start) / 1e3;
  const { user, system } = process.cpuUsage(usage);
  return { seconds: Math.min(wall, (user + system) / 1e6 || wall), answers };
}

function bestOfBurst(job) {
  let best = timed(job);
  for (let spent = best.seconds; spent < BURST_SECONDS; ) {
    const run = timed(job);
    if (run.seconds < best.seconds) best = run;
    spent += run.seconds;
  }
  return best;
}

for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(JSON.stringify(bestOfBurst(JSON.parse(line))));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
