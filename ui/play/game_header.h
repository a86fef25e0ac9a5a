#pragma once

#include <QWidget>

class QLabel;

namespace lightsout {

class Figure;
struct Context;

/// Above the board: what the game is, what to do next, and the moves, par and time.
class GameHeader : public QWidget
{
    Q_OBJECT

public:
    explicit GameHeader(const Context &context);

private:
    void refresh();
    QString title() const;
    QString task() const;

    const Context &m_context;
    QLabel *m_title;
    QLabel *m_message;
    Figure *m_moves;
    Figure *m_repeats;
    Figure *m_par;
    Figure *m_time;
};

} // namespace lightsout
