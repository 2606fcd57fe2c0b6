// What a language must load before its first check.

import { type Choice, CHOICES } from "./languages";

export const DOWNLOADS: Partial<Record<Choice, Download & { what: string }>> = {
  python: { what: "Python", ...PYTHON },
  cpp: { what: "the C++ compiler", ...CPP },
};

/** A page that was opened from a disk may load nothing. */
export function canLoad(choice: Choice): boolean {
  return !DOWNLOADS[choice] || location.protocol.startsWith("http");
}

/** What the user should know before pressing Check. It is empty if there is nothing to load. */
export function loadingNote(choice: Choice): string {
  const download = DOWNLOADS[choice];
  if (!download) return "";
  if (!canLoad(choice)) return `This page was opened from a disk, so it can check only JavaScript. ${CHOICES[choice]} needs a web server.`;
  const bytes = Object.values(download.sizes).reduce((sum, size) => sum + size, 0);
  return `The first check downloads ${download.what}, which is ${megabytes(bytes)} MB.`;
}

export function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}
