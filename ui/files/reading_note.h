#pragma once

#include <QFrame>

class QLabel;

namespace lightsout {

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
