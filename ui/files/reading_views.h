#pragma once

#include "core/board/puzzle.h"
#include "ui/widgets/messages.h"

#include <QFrame>
#include <QString>

#include <functional>

class QWidget;
class QLabel;

namespace lightsout {

/// One way to read an ambiguous board.
struct OfferedReading
{
    QString name;
    Puzzle preview;
    std::function<void()> choose;
};

/// Shows each reading, and lets the player choose one or cancel. All texts are plain.
void askForReading(QWidget *parent, const QString &question, const QString &detail,
                   const std::vector<OfferedReading> &readings,
                   const std::optional<Choice> &otherwise = {});

class Document;

/// Below the board: how a pasted or opened puzzle was read. It stays until it is dismissed or the
/// puzzle is replaced, so that the board does not move under the pointer.
class ReadingNote : public QFrame
{
    Q_OBJECT

public:
    explicit ReadingNote(const Document &document);

    void showText(const QString &text);

private:
    QLabel *m_text;
};

} // namespace lightsout
