#pragma once

#include "core/base/result.h"

#include <QRegularExpression>
#include <QUrl>

#include <chrono>
#include <vector>

namespace diamond {

/// How long a way keeps its address.
enum class Lasting { Unknown, Minutes, Run, Always };

/// A service that carries visitors to this PC, and how to run its program. See docs/operators/hosting.md.
struct TunnelProvider {
    QString carrier;
    QStringList command;
    /// Its first group is the tunnel's name, in a line of output or in the page `nameAt`.
    QRegularExpression name;
    QString nameAt;
    QString readyAt;
    QString scheme = "https";
    /// Between learning a name and first looking it up, since a failed look-up is remembered for long.
    std::chrono::milliseconds settle{};
    Lasting lasts = Lasting::Unknown;
    /// It adds each visitor's address to X-Forwarded-For. Otherwise that header is the visitor's own.
    bool namesVisitors = true;

    /// Where the tunnel is, if the text names it.
    std::optional<QUrl> urlIn(const QString& text) const;
};

/// Why a list of providers cannot be used.
struct ProvidersError {
    enum class Kind { Unreadable, TooLarge, NotJson, NewerFormat, BadField };

    Kind kind;
    /// The system's reason, the line's number, or the field's name.
    QString detail = {};
};

/// The ways out that may be tried, in order.
struct Providers {
    static constexpr int Format = 1;
    static constexpr int MostBytes = 64 * 1024;
    static constexpr auto BuiltInFile = ":/reach/providers.json";

    std::vector<TunnelProvider> tunnels;
    /// Whether the router is asked, after the tunnels.
    bool router = false;
};

Result<Providers, ProvidersError> parseProviders(const QByteArray& bytes);
/// The user's file if there is one, and else the built-in list.
Result<Providers, ProvidersError> loadProviders(const QString& userFile);

} // namespace diamond
