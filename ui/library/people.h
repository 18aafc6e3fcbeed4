#pragma once

#include "core/progress/person.h"
#include "ui/library/settings.h"

#include <QDateTime>

namespace diamond::ui {

/// Two names with the same key are one name, whatever their case, width or way of writing an accent.
QString nameKey(std::string_view name);
/// Stands for an id where only a name is known: for a distant friend, or at a seat from before there were
/// ids.
std::string idByName(std::string_view name);

/// Whether all but one of them are CPUs.
bool isSolo(const std::vector<Player>& players);

/// Everyone who plays at this PC, as `people.json` keeps them. There is always at least one.
class People : public QObject {
    Q_OBJECT

public:
    explicit People(const Settings& settings);

    const std::vector<Person>& all() const { return m_people; }
    // Each is null if there is none, and good until the next change.
    const Person* find(const std::string& id) const;
    const Person* named(std::string_view name) const;
    /// The one at a seat: by id, or else by name.
    const Person* at(const Player& player) const;
    /// The same for a seat that was taken long ago, perhaps under a name that has changed and before there
    /// were ids.
    const Person* takerOf(const Player& seated) const;
    /// As at(), but they are added if they are new.
    const Person& admit(const Player& player);
    /// With the present names, ids and faces of those who are known. The others get faces that are nobody's.
    std::vector<Player> cast(std::vector<Player> players) const;
    /// The first face that nobody has, as long as there is one.
    int freeFace() const;

    void edit(const std::string& id, const std::function<void(Person&)>& change);
    /// Merges someone from another device with whoever they are here, or adds them. Returns their id here.
    std::string takeIn(const Person& person);
    void merge(const std::string& gone, const std::string& heir);
    void remove(const std::string& id);
    /// So that a game which they left unfinished does not bring them back.
    bool wasRemoved(const std::string& id) const { return has(m_erased, id); }

    /// The one whose language and text size all the windows have.
    const Person& inFront() const;
    void bringToFront(const std::string& id);

    /// Makes sure that they are on disk, and says whether they are.
    bool keep();
    /// Why the file could not be read, if it was damaged.
    const QString& trouble() const { return m_trouble; }

Q_SIGNALS:
    void changed();
    void failed(const QString& why);

private:
    void read();
    std::optional<QString> write();
    void change(const std::function<void()>& how);
    Person newcomer() const;

    const Settings& m_settings;
    QString m_file;
    std::vector<Person> m_people;
    std::vector<std::string> m_erased;
    std::string m_inFront;
    /// The file's time when it was last read or written, by which a sync service's change shows.
    QDateTime m_version;
    QString m_trouble;
    bool m_isNewer = false;
    bool m_hasFailed = false;
};

} // namespace diamond::ui
