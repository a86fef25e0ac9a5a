#include "ui/solve/picture_tools.h"

#include "ui/solve/picture_editor.h"
#include "ui/solve/picture_view.h"
#include "ui/widgets/buttons.h"

#include <QActionGroup>
#include <QMenu>

namespace lightsout {

PictureTools::PictureTools(PictureView *view, PictureEditor &editor)
    : QObject(view)
    , m_view(view)
    , m_editor(editor)
    , m_arrangements(new QMenu(view))
    , m_arrangement(menuButton("arrangement", tr("Shape"), m_arrangements))
    , m_whole(quietButton("wholePicture", tr("Zoom out")))
{
    auto *group = new QActionGroup(this);
    for (const QString &text : {tr("&Grid"), tr("Hexagon in &Rows"), tr("Hexagon in &Columns")}) {
        const auto arrangement = PictureEditor::Arrangement(group->actions().size());
        group
            ->addAction(m_arrangements->addAction(
                text, this, [=, &editor] { editor.setArrangement(arrangement); }))
            ->setCheckable(true);
    }
    m_whole->setCheckable(true);
    connect(m_whole, &QPushButton::toggled, view, &PictureView::setWholePictureShown);
    connect(view, &PictureView::boxDrawn, &editor, &PictureEditor::searchWithin);
    connect(view, &PictureView::cornersMoved, &editor,
            [&editor](const QPolygonF &corners, bool continued) {
                editor.moveCorners(corners, continued ? Document::EditStep::Continued
                                                      : Document::EditStep::New);
            });
}

QList<QWidget *> PictureTools::buttons() const
{
    return {m_arrangement, m_whole};
}

void PictureTools::refresh(bool hasPicture)
{
    m_arrangement->setVisible(hasPicture);
    m_whole->setVisible(hasPicture && m_view->canZoomIn());
    if (hasPicture)
        m_arrangements->actions().at(int(m_editor.arrangement()))->setChecked(true);
}

} // namespace lightsout
