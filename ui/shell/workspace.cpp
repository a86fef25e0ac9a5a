#include "ui/shell/workspace.h"

#include "ui/board/game_board.h"
#include "ui/shell/rail.h"
#include "ui/shell/shell_actions.h"
#include "ui/widgets/pages.h"

#include <QHBoxLayout>
#include <QScopedValueRollback>
#include <QTimer>

namespace lightsout {

Workspace::Workspace(Session &session, const QList<Place *> &places, const ShellActions &shell,
                     QWidget *below)
    : QWidget(shell.window())
    , m_session(session)
    , m_places(places)
    , m_shell(shell)
    , m_stack(new PageStack)
{
    QList<QAction *> actions;
    for (const Place *place : places)
        actions << shell.placeActions().at(place->id());
    auto *column = new QVBoxLayout;
    column->addWidget(m_stack, 1);
    column->addWidget(below);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(new Rail(actions, shell.action(Command::Sound)));
    row->addLayout(column, 1);

    connect(&session.document, &Document::replaced, this, &Workspace::followDocument);
    connect(&session.document, &Document::changed, this, &Workspace::followDocument);

    QString key = session.preferences.get(setting::place);
    if (key.isEmpty())
        key = session.preferences.get(setting::page);
    const auto last =
        std::ranges::find(places, key, [](const Place *place) { return keyOf(place->id()); });
    showPlace((last == places.end() ? places.front() : *last)->id());
}

void Workspace::showPlace(PlaceId id)
{
    const bool isAnother = m_current && m_current->id() != id;
    m_current = *std::ranges::find(m_places, id, &Place::id);
    Document &document = m_session.document;
    {
        const QScopedValueRollback switching(m_isSwitching, true);
        if (const History *history = m_current->history())
            document.follow(*history);
        else if (document.isBlank())
            document.follow(document.playHistory());
        else if (isAnother)
            document.follow(document.playersHistory());
    }
    bringToFront();
    m_shell.placeActions().at(id)->setChecked(true);
    m_session.preferences.set(setting::place, keyOf(id));
    emit placeChanged();
}

void Workspace::showGame()
{
    if (qobject_cast<GameBoard *>(boardInSight(this)))
        return;
    Document &document = m_session.document;
    if (document.isSolving())
        document.carryOver();
    showPlace(homeOf(document.playHistory()));
}

PlaceId Workspace::homeOf(const History &history) const
{
    return (*std::ranges::find(m_places, &history, &Place::history))->id();
}

void Workspace::bringToFront()
{
    QWidget *&page = m_pages[m_current];
    if (!page)
        page = m_current->makePage();
    m_stack->showPage(page);
    page->setFocus();
}

void Workspace::followDocument()
{
    const Document &document = m_session.document;
    if (m_isSwitching) {
        bringToFront();
    } else if (m_current->history()) {
        if (const PlaceId home = homeOf(document.followed()); home != m_current->id())
            showPlace(home);
    } else if (document.isBlank()) {
        // Solve may be blank only for a moment, until it is given the board.
        QTimer::singleShot(0, this, [this, &document] {
            if (document.isBlank())
                showPlace(homeOf(document.followed()));
        });
    }
}

} // namespace lightsout
