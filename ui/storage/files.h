#pragma once

#include <QCoreApplication>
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
    /// Renames a file that cannot be read, and says where it is now.
    static QString setAside(const QString& path, const QString& aside);
    /// Not yet taken. Once taken, it lasts as long as its process.
    static std::unique_ptr<QLockFile> lockAt(const QString& path);
    /// For a folder that holds secrets.
    static void makePrivateFolder(const QString& path);
};

} // namespace diamond::ui
