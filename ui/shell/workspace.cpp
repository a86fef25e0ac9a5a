#include "ui/shell/workspace.h"

#include "ui/board/game_board.h"
#include "ui/shell/rail.h"
#include "ui/widgets/pages.h"

#include <QHBoxLayout>
#include <QScopedValueRollback>
#include <QTimer>

namespace lightsout {

Workspace::Workspace(Session &session, const QList<Place *> &places, QWidget *below,
                     QWidget *window)
    : QWidget(window)
    , m_session(session)
    , m_places(places)
    , m_stack(new PageStack)
{
    QList<QAction *> actions;
    for (const Place *place : places)
        actions << actionOf(*place);
    auto *column = new QVBoxLayout;
    column->addWidget(m_stack, 1);
    column->addWidget(below);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(new Rail(actions, window->findChild<QAction *>("sound")));
    row->addLayout(column, 1);

    connect(&session.document, &Document::changed, this, &Workspace::followDocument);
    const QString last = session.preferences.get(setting::place);
    showPlace(last.isEmpty() ? session.preferences.get(setting::page) : last);
}

void Workspace::showPlace(const QString &key)
{
    const auto named =
        std::ranges::find(m_places, key, [](const Place *place) { return place->names.key; });
    m_current = named == m_places.end() ? m_places.front() : *named;
    const QString &shown = m_current->names.key;
    {
        const QScopedValueRollback switching(m_isSwitching, true);
        Document &document = m_session.document;
        if (shown == "solve")
            document.setMode(Document::Mode::Solve);
        else if (shown == "play" || shown == "levels" || document.isBlank())
            document.setMode(Document::Mode::Play);
    }
    QWidget *&page = m_pages[m_current];
    page = page ? page : m_current->makePage();
    m_stack->showPage(page);
    page->setFocus();
    actionOf(*m_current)->setChecked(true);
    m_session.preferences.set(setting::place, shown);
    emit placeChanged();
}

void Workspace::showGame()
{
    if (qobject_cast<GameBoard *>(boardInSight(this)))
        return;
    if (m_session.document.isSolving())
        m_session.document.carryOver();
    showPlace("play");
}

QAction *Workspace::actionOf(const Place &place) const
{
    return window()->findChild<QAction *>("show_" + place.names.key);
}

void Workspace::followDocument()
{
    if (m_isSwitching)
        return;
    const Document &document = m_session.document;
    const QString &shown = m_current->names.key;
    if (shown == "watch" || shown == "learn") {
        // They take either puzzle. Solve may be blank only for a moment, until it gets the board.
        QTimer::singleShot(0, this, [this] {
            if (m_session.document.isBlank() && m_current->names.key != "solve")
                showPlace("solve");
        });
    } else if (const QString suitable = document.isSolving() ? "solve" : "play";
               shown != suitable) {
        showPlace(suitable);
    }
}

} // namespace lightsout
