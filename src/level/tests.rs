mod campaign;
mod forms;
mod lessons;
mod sources;
mod swaps;
