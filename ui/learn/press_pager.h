#pragma once

#include "core/board/design.h"
#include "core/board/rules.h"

#include <QWidget>

#include <functional>

class QLabel;

class QPushButton;

namespace lightsout {

class BoardRow;

/// Pages through numbered sets of presses, of which it only ever makes those in sight.
class PressPager : public QWidget
{
    Q_OBJECT

public:
    struct Contents
    {
        Design design;
        qint64 count = 0;
        /// The count in words, which may be past the last that can be reached.
        QString countText;
        /// The set of each number, from 0.
        std::function<Board(qint64)> pressesAt;
        /// The set whose button is shown as pressed.
        Board chosen;
    };

    /// The name starts those of its parts. Each set has a button with this text.
    PressPager(const QString &name, const QString &buttonText);

    void setContents(Contents contents);

signals:
    void picked(const lightsout::Board &presses);

private:
    void turnTo(qint64 number);

    Contents m_contents;
    qint64 m_first = 0;
    BoardRow *m_boards;
    QList<QPushButton *> m_buttons;
    QWidget *m_controls;
    QPushButton *m_previous;
    QPushButton *m_next;
    QLabel *m_range;
};

} // namespace lightsout
