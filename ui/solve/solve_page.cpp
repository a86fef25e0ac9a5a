#include "ui/solve/solve_page.h"

#include "ui/solve/match_page.h"
#include "ui/solve/start_page.h"

namespace lightsout {

SolvePage::SolvePage(Session &session, PictureEditor &pictureEditor, ActionSet &actions)
    : m_session(session)
    , m_pictureEditor(pictureEditor)
    , m_actions(actions)
{
    connect(&session.document, &Document::replaced, this, &SolvePage::refresh);
    refresh();
}

void SolvePage::showEvent(QShowEvent *)
{
    refresh();
}

void SolvePage::refresh()
{
    const Document &document = m_session.document;
    if (!document.isSolving())
        return;
    if (document.isBlank() && !m_start)
        m_start = new StartPage(m_session, m_actions);
    if (!document.isBlank() && !m_match)
        m_match = new MatchPage(m_session, m_pictureEditor, m_actions);
    if (QWidget *page = document.isBlank() ? m_start : m_match; page != currentWidget())
        showPage(page);
}

} // namespace lightsout
