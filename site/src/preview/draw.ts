// Run by builder/previews.py in site/, with its jobs on standard input.
import "./stand-ins";
import { readFileSync, writeFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import {
  createCanvas,
  GlobalFonts,
  loadImage,
  type SKRSContext2D,
} from "@napi-rs/canvas";
import { HEIGHT, paintBare, WIDTH } from "../panels/bare";
import type { SceneData } from "../scene/data";
import { unpack } from "../scene/packed";
import { colour, resolved } from "../scene/palette";
import { Scene } from "../scene/scene";

interface Card {
  thumbnail: string;
  kicker: string;
  title: string;
  original: string;
}
type Job = { output: string } & (Card | { icon: number });

const SCALE = 2.1;
const [MARGIN, COLUMN] = [56, 410];
const styles = ["theme", "roles"]
  .map((name) => readFileSync(`styles/${name}.css`, "utf8"))
  .join("");
const logo = readFileSync("overrides/partials/logo.html", "utf8");

/** A custom property of the stylesheets, in the light theme. */
function light(name: string): string {
  const value = new RegExp(`--${name}: (?:var\\(--([\\w-]+)|.*?#(\\w{6}))`);
  const [, alias, hex = ""] = value.exec(styles) ?? [];
  return alias ? light(alias) : `rgb(${Buffer.from(hex, "hex").join(", ")})`;
}

function logoOf(side: number) {
  const sized = logo.replace("<svg", `<svg width="${side}" height="${side}"`);
  return loadImage(Buffer.from(sized));
}

function blank(width: number, height: number): SKRSContext2D {
  const context = createCanvas(width, height).getContext("2d");
  context.fillStyle = light("page");
  context.fillRect(0, 0, width, height);
  return context;
}

/** Returns where the next line would go. */
function write(context: SKRSContext2D, text: string, y: number, step: number) {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (!lines.length || context.measureText(longer).width > COLUMN) {
      lines.push(word);
    } else lines[lines.length - 1] = longer;
  }
  for (const [index, line] of lines.entries()) {
    context.fillText(line, MARGIN, y + index * step, COLUMN);
  }
  return y + lines.length * step;
}

async function card(job: Card): Promise<SKRSContext2D> {
  const context = blank(1200, 630);
  const style = (font: string, name: string) =>
    Object.assign(context, { font, fillStyle: light(name) });
  style("27px Fraunces", "accent");
  write(context, job.kicker, 104, 34);
  style("60px Fraunces", "ink");
  const below = write(context, job.title, 190, 68);
  style("30px Fraunces", "faint");
  write(context, job.original, below - 8, 38);
  context.drawImage(await logoOf(48), MARGIN, 508);
  style("38px Fraunces", "ink");
  context.fillText("Paso a paso", MARGIN + 64, 548);

  const [width, height, padding] = [WIDTH * SCALE, HEIGHT * SCALE, 20];
  context.translate(1200 - MARGIN - width, (630 - height) / 2);
  context.fillStyle = colour("paper");
  context.strokeStyle = colour("rule");
  context.lineWidth = 2;
  context.beginPath();
  const frame = [width + 2 * padding, height + 2 * padding] as const;
  context.roundRect(-padding, -padding, ...frame, 18);
  context.fill();
  context.stroke();
  context.clip();
  context.scale(SCALE, SCALE);
  const packed = unpack<SceneData>(inflateSync(readFileSync(job.thumbnail)));
  const [panel] = new Scene(...packed).frame(0).panels;
  if (panel) paintBare(context as unknown as CanvasRenderingContext2D, panel);
  return context;
}

/** The logo stays inside the circle that a phone may cut out. */
async function icon(side: number): Promise<SKRSContext2D> {
  const context = blank(side, side);
  context.drawImage(await logoOf(side / 2), side / 4, side / 4);
  return context;
}

for (const [, role = ""] of styles.matchAll(/--role-([\w-]+):/g)) {
  resolved.set(role, light(`role-${role}`));
}
for (const [, family, file] of styles.matchAll(
  /font-family: "?([\w ]+)[^}]*?url\("(.+?)"/g,
)) {
  GlobalFonts.registerFromPath(`node_modules/${file}`, family);
}
const jobs: Job[] = JSON.parse(readFileSync(0, "utf8"));
for (const job of jobs) {
  const { canvas } = await ("icon" in job ? icon(job.icon) : card(job));
  writeFileSync(job.output, canvas.toBuffer("image/png"));
}
