import { h } from "../dom";
import { readText } from "../files";

interface Handlers {
  open(text: string): void;
  refuse(reason: string): void;
}

/** Reads a text file that is chosen with the button, or dropped on the zone. */
export function acceptFiles(
  button: HTMLElement,
  zone: HTMLElement,
  mostBytes: number,
  { open, refuse }: Handlers,
): void {
  const read = (file?: File) => {
    if (!file) return;
    if (file.size > mostBytes) return refuse("El archivo es demasiado grande.");
    readText(file).then(
      (text) =>
        text.includes("\0")
          ? refuse("Ese archivo no es de texto.")
          : open(text),
      ({ message }) => refuse(message),
    );
  };
  const picker = h("input", { type: "file" });
  button.addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    read(picker.files?.[0]);
    picker.value = "";
  });
  zone.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  zone.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    read(event.dataTransfer.files[0]);
  });
}
