// The shapes of what crosses from the core, and of what is stored. No page loads this file.

/**
 * @typedef {object} Listing One entry of catalogue.json.
 * @property {string} id
 * @property {string} title
 * @property {string} kind
 * @property {string} pitch
 * @property {string} length
 * @property {string} credit
 * @property {Record<string, string>} colors CSS variables. `contrast` is the canvas's filter in high contrast.
 * @property {string} unit What a result counts, in the singular.
 * @property {boolean} [fewest] The fewer of those, the better.
 * @property {boolean} [puzzle] Neither seed nor speed matters, and a failed try can be taken over.
 * @property {boolean} [part] It has page code and styles of its own, in `parts/<id>/`.
 * @property {string[]} [pages] Routes of its own: `#/<page>/…` is shown by `parts/<id>/pages/<page>.js`.
 * @property {{label: string, href: string}[]} [links] More ways in, shown on its card.
 */

/** @typedef {Record<string, unknown>} Options */
/** @typedef {{value: string | number | boolean, label: string, detail: string}} Choice */
/** @typedef {{name: string, label: string, choices: Choice[], default: unknown, first: unknown, once: boolean}} StartOption */
/** @typedef {{name: string, label: string, keys: string[], buttons?: string[], reads?: boolean, pad?: string | null, question?: string | null, screen?: number}} Action */
/** @typedef {{wave: OscillatorType | "noise", hz: number, end_hz: number, delay: number, attack: number, length: number, gain: number}} Tone */
/** @typedef {{caption: string, tones: Tone[], pan: number, echo: number}} Cue */
/** @typedef {{drones: Tone[], accents: Cue[]}} Ambience */

/**
 * @typedef {object} Description
 * @property {"turns" | "ticks"} pace
 * @property {string[]} story
 * @property {StartOption[]} options
 * @property {Action[]} actions
 * @property {Action[]} switches
 * @property {{title: string, text: string}[]} help
 * @property {Ambience} ambience
 */

/** @typedef {{title: string, story: string, figures: [string, string][], buttons: PanelButton[]}} Ending */
/** @typedef {{action: string, label: string, primary: boolean, on: boolean | null}} PanelButton */

/**
 * @typedef {object} Panel
 * @property {string} heading
 * @property {{label: string, current: boolean}[]} phases
 * @property {string} prompt
 * @property {string} aim
 * @property {{kind: string, text: string} | null} note
 * @property {string} status
 * @property {PanelButton[]} buttons
 * @property {{action: string, label: string, text: string}[]} questions
 * @property {Ending | null} ending
 * @property {{serial: number, text: string} | null} speech
 */

/** @typedef {"playing" | "won" | "lost"} Status */
/** @typedef {{seed: string, steps: number, status: Status, assisted: string[], canUndo: boolean, canRedo: boolean}} Summary */
/** @typedef {{phase: string, x: number, y: number, touch: boolean, id: number}} Pointer */
/** @typedef {{press: {action: string, repeat?: boolean, shift?: boolean}} | {release: string} | {pointer: Pointer}} Control */
/** @typedef {{width: number, height: number, ratio: number, time: number, blend: number, reducedMotion: boolean, highContrast?: boolean, losses?: number, textScale?: number, touch: boolean, switches: string[]}} Frame */
/** @typedef {{value: number, verdict: string, trophies: string[]}} Score */
/** @typedef {{kind: "good" | "bad" | "plain" | "start", label: string}} Moment */
/** @typedef {{position: number, length: number, moments: [number, Moment][], fault: string | null, caveat: string | null}} Reel */
/** @typedef {{advance(): number, finish(): Game, free(): void}} Restoring `advance` does a step, and says how many are left. */

/**
 * @typedef {object} Game The calls that the shell makes. docs/interface.md lists them all.
 * @property {(control: Control, screen?: number) => void} control
 * @property {(request: unknown) => unknown} request
 * @property {() => number} speed
 * @property {() => void} tick
 * @property {(context: CanvasRenderingContext2D, frame: Frame) => boolean} render
 * @property {() => unknown} view
 * @property {() => Panel} panel
 * @property {() => Cue[]} cues
 * @property {() => Summary} summary
 * @property {() => Options} options
 * @property {() => string} hash
 * @property {() => string} save
 * @property {() => void} undo
 * @property {() => number} prepareUndo Does a step of its work, and says how many are left.
 * @property {() => void} redo
 * @property {() => void} hint
 * @property {(assist: string) => void} mark
 * @property {() => Status} status
 * @property {() => Score | null} score
 * @property {(piloted?: boolean) => Game} replay
 * @property {(position: number) => void} seek Only a replay has this and `reel`.
 * @property {(position: number) => number} prepareSeek As `prepareUndo`.
 * @property {() => Reel} reel
 * @property {() => void} free
 */

/**
 * @typedef {object} GameModule
 * @property {(source: {module_or_path: Promise<Response>}) => Promise<unknown>} default
 * @property {(options: Options) => Game} start
 * @property {(record: unknown) => Restoring} beginRestore
 * @property {(record: unknown) => Restoring} beginReplay
 * @property {(text: string) => string | undefined} jsonSlip
 * @property {() => Description} describe
 */

/**
 * @typedef {object} Part What a game adds to its page. `mount` in its `index.js` returns one.
 * @property {(panel: Panel) => void} [refresh] Called whenever the game may have changed.
 * @property {(dialog: HTMLDialogElement) => void} [furnish] May add to a dialog before it opens.
 * @property {(name: string) => boolean} [command] May take over an action, the shell's or the game's, and says so.
 */

/**
 * @typedef {object} PartModule
 * @property {(module: GameModule, day: number) => Record<string, string>} [dailyOptions] `day` counts UTC dates from 1970.
 * @property {(page: import("./play/play-page.js").PlayPage, module: GameModule, items: import("./storage/items.js").Items) => Part} [mount]
 * @property {(route: RouteContext, listing: Listing, module: GameModule) => Promise<void>} [showSetup] Replaces the page before a game.
 * @property {(replay: Game, isDemo: boolean) => Annotation} [annotateReplay] Adds to the words beside a replay.
 */

/** @typedef {{element: HTMLElement, refresh: () => void}} Annotation */

/**
 * @typedef {object} CollectionModule Every game has one, in `parts/<id>/collection.js`.
 * @property {(results: Result[], listing: Listing) => Collection | Promise<Collection>} showCollection
 * @property {(key: string, value: unknown) => import("./storage/items.js").Entry[] | undefined} [migrateLocal] The items
 * that a value of the first release's localStorage becomes, if it is one that the game knows.
 * @property {(content: Record<string, unknown>, file: File) => Promise<boolean>} [openOwnFile] Is offered a file that
 * is no record or backup, and says whether it took it.
 */

/** @typedef {{title: string, tally: string, element: HTMLElement}} Collection */

/**
 * @typedef {object} PageModule
 * @property {(route: RouteContext, listing: Listing, id: string, query: Record<string, string>) => Promise<void>} showPage `id` is the path's second part, in lower case.
 */

/**
 * @typedef {object} Save What the lists show of a stored game.
 * @property {string} id
 * @property {string} game
 * @property {string} seed
 * @property {Options} options
 * @property {number} steps
 * @property {Status} status
 * @property {string} heading
 * @property {number} updated
 * @property {DailyOrChallenge} [occasion]
 * @property {import("./storage/lineage.js").Lineage} [lineage] Unset in what the first release stored.
 * @property {string} [standing] How the game stands, in words.
 * @property {boolean} [hinted]
 * @property {boolean} [merged] It came in a backup, and has not been played here.
 * @property {number} [deleted] When it went in the bin.
 */

/** @typedef {{won: boolean, value: number}} Outcome */
/** @typedef {{daily?: string, challenge?: Outcome}} DailyOrChallenge A daily's UTC date, or the result to beat. */

/**
 * @typedef {object} Result A finished game. docs/arcade.md describes each field.
 * @property {number} version
 * @property {string} id
 * @property {string} game
 * @property {string} seed
 * @property {number} rules
 * @property {Options} options
 * @property {string} mode
 * @property {boolean} won
 * @property {number} value
 * @property {boolean} fewest
 * @property {string} verdict
 * @property {string[]} trophies
 * @property {string[]} assisted
 * @property {boolean} repeatable
 * @property {number} finished
 * @property {string} [daily]
 * @property {number} bytes
 * @property {number} [revised]
 */

/**
 * @typedef {object} RouteContext One stay on one route.
 * @property {AbortSignal} signal Fires when the person leaves.
 * @property {() => boolean} isCurrent False once the address has changed, which is a moment before `signal` fires.
 * @property {(hash: string) => void} rename Gives this page another address, unless they have left.
 * @property {(title: string, content: HTMLElement) => void} show Does nothing once they have left.
 */

export {};
