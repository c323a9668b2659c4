/** What the page's first script leaves for the others. */
declare var METTLE: {
  manifest: object;
  root: string;
  /** `key` is where the index of the chosen one is stored. */
  themes: { names: string[]; key: string };
  spawn: (job: "serve" | "snapshot", repair: boolean) => Worker;
  /** The worker that is already starting, and what it has said so far. */
  first?: Worker;
  heard: Event[];
};
