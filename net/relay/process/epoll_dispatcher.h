#pragma once

class QThread;

namespace diamond {

/// On Linux, gives the calling thread an event loop whose cost does not grow with its idle sockets;
/// Qt's own polls every one of them each time round. Call it before making the application.
void useEpollDispatcher();
/// The same for a thread that has not started.
void useEpollDispatcher(QThread& thread);

} // namespace diamond
