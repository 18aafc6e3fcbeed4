#pragma once

#include <QTcpSocket>

namespace diamond {

/// A socket that holds no write buffer while it has nothing to send. Qt's own keeps 32 KiB for good, which is
/// more than all else that a guest costs.
class LeanSocket : public QTcpSocket {
public:
    LeanSocket() { connect(this, &QIODevice::bytesWritten, this, &LeanSocket::dropEmptyBuffer); }

private:
    /// A device that cannot be written has no such buffer, and the next is made at the next write.
    void dropEmptyBuffer() {
        if (!isWritable() || bytesToWrite() > 0)
            return;
        const OpenMode mode = openMode();
        setOpenMode(ReadOnly);
        setOpenMode(mode);
    }
};

} // namespace diamond
