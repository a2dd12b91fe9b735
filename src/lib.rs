//! The Code Breaker engine.
