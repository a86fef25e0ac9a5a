#pragma once

#include <QList>
#include <QString>

class QMenuBar;

namespace lightsout {

struct KeyGroup
{
    struct Entry
    {
        QString keys;
        QString effect;
    };

    QString title;
    QList<Entry> entries;
};

/// The keys that work on the board, and then those of each menu.
QList<KeyGroup> keyList(const QMenuBar &menus);

} // namespace lightsout
