import { Failure } from "./python/failure";

const UNREADABLE = "No se ha podido leer el archivo.";

/** Unlike `File.text`, this honours the byte order mark of UTF-16. */
export function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Failure("input", UNREADABLE));
    reader.readAsText(file);
  });
}
