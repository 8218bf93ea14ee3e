#pragma once

namespace assay::runner {

inline constexpr int exit_interrupted = 130;

/// From now on SIGINT, SIGTERM and SIGHUP end the process with `exit_interrupted`, and a write that fails is an error
/// to handle, not a signal. On Windows the interrupts are Ctrl-C, Ctrl-Break and closing the console.
void handle_signals();

/// From now on those signals only make `was_interrupted` true, for a command that has something to finish.
void defer_interrupts();

[[nodiscard]] bool was_interrupted();

/// How often the process has been continued from a stop, since this was first called.
[[nodiscard]] unsigned count_continuations();

}  // namespace assay::runner
