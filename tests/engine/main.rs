//! The engine against known answers, and against plain reimplementations on seeded random cases.

mod brute_force;
mod common;
mod counts;
mod diagnosis;
mod heuristics;
mod large_boards;
mod optimal;
mod reports;
mod review;
mod round;
mod rules;
mod simulation;
