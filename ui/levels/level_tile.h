#pragma once

#include "core/levels/catalogue.h"
#include "core/levels/progress.h"

#include <QAbstractButton>

namespace lightsout {

/// A level in the picker: its thumbnail, number, stars and best result.
class LevelTile : public QAbstractButton
{
    Q_OBJECT

public:
    explicit LevelTile(const Level &level);

    const Level &level() const { return m_level; }
    const Record &record() const { return m_record; }
    void setRecord(const Record &record, bool begun);
    /// The level that is on the board has a frame.
    void setCurrent(bool current);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// An arrow key asks for the tile this many rows and columns on.
    void stepRequested(int rows, int columns);
    void focused();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QString resultText() const;

    const Level &m_level;
    Record m_record;
    bool m_begun = false;
    bool m_current = false;
};

} // namespace lightsout
