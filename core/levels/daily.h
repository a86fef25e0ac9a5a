#pragma once

#include "core/game/game.h"

#include <QDate>

namespace lightsout {

/// Each day has three puzzles, which depend on the date alone. What a date gives must never change.
enum class DailyKind {
    /// A 5 x 5 whose par rises from Monday to Sunday.
    Classic,
    /// Another shape on each day of the week.
    Shaped,
    /// A 6 x 6 without guessing, whose grade rises from Monday to Sunday.
    Reasoned,
};

inline constexpr std::array dailyKinds{DailyKind::Classic, DailyKind::Shaped, DailyKind::Reasoned};

Game dailyGame(QDate date, DailyKind kind = DailyKind::Classic);

/// How games and records name a daily puzzle.
QString dailyId(QDate date, DailyKind kind = DailyKind::Classic);
/// Invalid if it is no such name.
QDate dailyDate(const QString &id);
DailyKind dailyKind(const QString &id);

} // namespace lightsout
