#pragma once

#include "core/game/game.h"

#include <QDate>

namespace lightsout {

/// A 5 x 5 that depends on the date alone. Its par rises from Monday to Sunday.
Game dailyGame(QDate date);

/// How games and records name a day.
inline QString dailyId(QDate date)
{
    return date.toString(Qt::ISODate);
}

inline QDate dailyDate(const QString &id)
{
    return QDate::fromString(id, Qt::ISODate);
}

} // namespace lightsout
