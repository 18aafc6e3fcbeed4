#pragma once

#include <QCoreApplication>
#include <QFileDevice>
#include <QLockFile>

#include <memory>
#include <optional>

namespace diamond::ui {

/// Changes to files that happen whole or not at all. Errors are worded for the player.
class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    [[nodiscard]] static std::optional<QString> write(const QString& path, const QByteArray& bytes);
    /// Never over another file. Of two windows that move the same file, one fails.
    [[nodiscard]] static std::optional<QString> move(const QString& from, const QString& to);
    /// Why nothing can be written in a folder, or where that is missing, in the nearest one above it.
    static std::optional<QString> obstacleIn(const QString& folder);
    /// The same for one file, which is left as it is.
    static std::optional<QString> obstacleTo(const QString& path);
    /// Renames a file that cannot be read, and says where it is now.
    static QString setAside(const QString& path, const QString& aside);
    /// Not yet taken. Once taken, it lasts as long as its process.
    static std::unique_ptr<QLockFile> lockAt(const QString& path);
    /// For a folder that holds secrets.
    static void makePrivateFolder(const QString& path);

private:
    static QString unwritable(const QString& path, const QFileDevice& failed);
};

} // namespace diamond::ui
