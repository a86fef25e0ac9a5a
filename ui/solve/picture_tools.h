#pragma once

#include <QWidget>

class QMenu;
class QPushButton;

namespace lightsout {

class PictureEditor;
class PictureView;

/// The buttons below a screenshot: the shape of its grid, and how much of it is shown.
class PictureTools : public QObject
{
    Q_OBJECT

public:
    /// Also joins the view's drags to the editor.
    PictureTools(PictureView *view, PictureEditor &editor);

    QList<QWidget *> buttons() const;
    void refresh(bool hasPicture);

private:
    PictureView *m_view;
    PictureEditor &m_editor;
    QMenu *m_arrangements;
    QPushButton *m_arrangement;
    QPushButton *m_whole;
};

} // namespace lightsout
