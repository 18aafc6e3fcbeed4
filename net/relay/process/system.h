#pragma once

/// What only a process that is nothing but a relay may do.
namespace diamond {

/// Ends the application's event loop on SIGTERM, SIGINT or Ctrl+C. Call it once that exists.
void quitOnSignals();
/// Raises the limit on open files, and returns how many of the wanted connections fit under it.
int makeRoomForConnections(int wanted);
/// Sends Qt's messages to standard error, a line each, with the time.
void logToStandardError();

} // namespace diamond
