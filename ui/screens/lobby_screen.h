#pragma once

#include "net/client/lobby_client.h"
#include "net/nearby/seeker.h"
#include "ui/screens/screen.h"

class QLabel;
class QListWidget;

namespace diamond::ui {

/// The tables that are listed on this network, and on the relay if one is set. It is live.
class LobbyScreen : public Screen {
    Q_OBJECT

public:
    explicit LobbyScreen(Shell& shell);

private:
    struct Listing {
        Invite invite;
        LobbyRow table;
        Options options;
        bool isNearby = false;

        bool hasRoom() const { return table.phase == Phase::Waiting && table.taken < options.players; }
    };

    QWidget* makeEmptyNotice();
    QLayout* makeButtons();
    QPushButton* openButton(const char* role);
    std::vector<Listing> gather() const;
    static QString describe(const Listing& listing);
    void refresh();
    void showSources();
    const Listing* chosen() const;
    void enableButtons();
    void enterChosen(bool watch);

    nearby::Seeker m_seeker;
    std::optional<LobbyClient> m_relay;
    QTimer m_firstLook;
    /// In the order of the list's rows.
    std::vector<Listing> m_listings;
    QLabel* m_status;
    QListWidget* m_tables;
    QLabel* m_emptyTitle = nullptr;
    QWidget* m_empty = nullptr;
    QWidget* m_besideTables = nullptr;
    QWidget* m_pager = nullptr;
    QLabel* m_page = nullptr;
    QPushButton* m_watch = nullptr;
    QPushButton* m_join = nullptr;
};

} // namespace diamond::ui
