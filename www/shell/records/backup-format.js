// What marks a file as a backup. docs/storage.md describes the format.

export const BACKUP_FORMAT = "curio-backup";
export const BACKUP_VERSION = 2;
export const MAX_BACKUP_BYTES = 64 * 2 ** 20;
