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
    , m_tilings(new QMenu(view))
    , m_tiling(menuButton("tiling", tr("Shape"), m_tilings))
    , m_whole(quietButton("wholePicture", tr("Zoom out")))
{
    auto *group = new QActionGroup(this);
    for (const QString &text : {tr("&Grid"), tr("Hexagon in &Rows"), tr("Hexagon in &Columns")}) {
        const auto tiling = PictureEditor::Tiling(group->actions().size());
        group
            ->addAction(
                m_tilings->addAction(text, this, [=, &editor] { editor.setTiling(tiling); }))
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
    return {m_tiling, m_whole};
}

void PictureTools::refresh(bool hasPicture)
{
    m_tiling->setVisible(hasPicture);
    m_whole->setVisible(hasPicture && m_view->canZoomIn());
    if (hasPicture)
        m_tilings->actions().at(int(m_editor.tiling()))->setChecked(true);
}

} // namespace lightsout
