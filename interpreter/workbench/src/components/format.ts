export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function withCapital<T extends { title: string }>(titled: T): T {
  return { ...titled, title: capital(titled.title) };
}

/** An id as a heading: `open-field` gives "Open field". */
export function heading(id: string): string {
  return capital(id.replaceAll("-", " "));
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A problem and its mend. A file's name at the start keeps its own case. */
export function problemText({ message, mend }: { message: string; mend: string }): string {
  const sentence = (text: string) =>
    (/^\S+\.\w/.test(text) ? text : capital(text)) + (/[.?]$/.test(text) ? "" : ".");
  return [message, mend].filter(Boolean).map(sentence).join(" ");
}
