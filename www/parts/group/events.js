/** Sent to the window with a program's file. An open editor takes it, and cancels the event. */
export const PROGRAM_DROPPED = "group-program-dropped";
