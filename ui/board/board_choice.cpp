#include "ui/board/board_choice.h"

#include "ui/widgets/choices.h"
#include "ui/widgets/labels.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace lightsout {

BoardChoice::BoardChoice(Session &session, const QString &ownText,
                         std::function<Puzzle()> makeOwnPuzzle)
    : m_session(session)
    , m_makeOwnPuzzle(std::move(makeOwnPuzzle))
    , m_row(new ChoiceRow({{"ownBoard", ownText}, {"myBoard", tr("My board")}}))
    , m_note(paragraph(tr("Solve has yet to find out your puzzle's rule or goal."), "secondary",
                       "boardChoiceNote"))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_row);
    column->addWidget(m_note);
    m_note->hide();

    connect(m_row, &ChoiceRow::clicked, this, [this](int index) {
        if (index == 0)
            chooseOwn();
        else
            m_session.document.follow(m_session.document.playersHistory());
    });
    // The document must not change while it announces a change.
    connect(&session.adviser, &Adviser::changed, this, &BoardChoice::refresh, Qt::QueuedConnection);
    refresh();
}

void BoardChoice::chooseOwn()
{
    m_note->setVisible(m_session.workbench.lacksKnowledge());
    m_session.document.study(m_makeOwnPuzzle());
}

void BoardChoice::setOffered(bool offered)
{
    m_row->button(1)->setEnabled(offered);
}

void BoardChoice::refresh()
{
    if (isVisible() && m_session.workbench.lacksKnowledge())
        chooseOwn();
    m_row->setChosen(m_session.document.isStudying() ? 0 : 1);
    if (!m_session.document.isStudying())
        m_note->hide();
}

} // namespace lightsout
