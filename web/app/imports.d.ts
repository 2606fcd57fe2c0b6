// What web/tools/site.mjs lets the app import.

/** A worker's file, bundled with all that it imports. */
declare module "*?script" {
  const script: string;
  export default script;
}

declare module "*.py" {
  const source: string;
  export default source;
}

/** A folder beside index.html, and the size of each file in it. */
type Download = { folder: string; sizes: Record<string, number> };
declare const PYTHON: Download;
declare const CPP: Download;

/** The address of the project's repository. It is empty if the build was given none. */
declare const REPOSITORY: string;
