/** Tells the user what a slow task is doing. */
export type Progress = (message: string) => void;
