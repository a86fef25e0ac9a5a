#pragma once

#include "ui/solve/picture_editor.h"

#include <QWidget>

class QMenu;
class QPushButton;
class QSpinBox;

namespace lightsout {

class Captioned;
class ChoiceRow;
class PictureView;

/// The shape, the size and the looks of the board in a screenshot, for when those were misread.
class GridFixer : public QWidget
{
    Q_OBJECT

public:
    /// Also joins the view's drags to the editor.
    GridFixer(const Document &document, PictureEditor &editor, PictureView *view);

    void refresh(const PictureReading &reading);

signals:
    void refused(const lightsout::Error &error);

private:
    QWidget *makeOrder();
    void fillOrderMenu(QMenu *menu, int position);
    void refreshLooks(const PictureReading &reading);

    const Document &m_document;
    PictureEditor &m_editor;
    ChoiceRow *m_shape;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QSpinBox *m_lookCount;
    /// The states in their order, and then the looks that are holes.
    QList<QPushButton *> m_order;
    Captioned *m_widthField;
    Captioned *m_heightField;
};

} // namespace lightsout
