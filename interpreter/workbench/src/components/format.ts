export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An id as a heading: `open-field` gives "Open field". */
export function heading(id: string): string {
  return capital(id.replaceAll("-", " "));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export function fromBase64(data: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
}

export function toBase64(content: Blob | Uint8Array): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([content as BlobPart]));
  });
}

/** A problem and its mend. A file's name at the start keeps its own case. */
export function problemText({ message, mend }: { message: string; mend: string }): string {
  const sentence = (text: string) =>
    (/^\S+\.\w/.test(text) ? text : capital(text)) + (/[.?]$/.test(text) ? "" : ".");
  return [message, mend].filter(Boolean).map(sentence).join(" ");
}
