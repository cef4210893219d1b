mod campaign;
mod forms;
mod sources;
