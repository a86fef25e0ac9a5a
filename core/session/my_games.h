#pragma once

#include "core/session/rule_inquiry.h"
#include "core/session/storage_reporter.h"
#include "core/storage/known_game_store.h"

namespace lightsout {

/// The other games that Solve remembers: those that a puzzle was solved in, or that were named.
class MyGames : public QObject
{
    Q_OBJECT

public:
    MyGames(const Document &document, const Workbench &workbench, const RuleInquiry &inquiry,
            DataFolder &folder, StorageReporter &reporter);

    /// The one that was last used comes first.
    std::vector<KnownGame> all();
    /// The entry for the game of the puzzle in Solve. Its file is empty if it is not remembered.
    KnownGame current();

    void store(const KnownGame &game);
    void remove(const KnownGame &game);

signals:
    void changed();

private:
    void rememberIfSolved();

    const Document &m_document;
    const Workbench &m_workbench;
    const RuleInquiry &m_inquiry;
    StorageReporter &m_reporter;
    KnownGameStore m_store;
    /// A puzzle that was solved at the last launch has been remembered then.
    bool m_wasSolved = true;
};

} // namespace lightsout
