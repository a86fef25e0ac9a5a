#include "ui/play/chase_notes_view.h"

#include "ui/board/chase_table_view.h"
#include "ui/widgets/labels.h"

#include <QVBoxLayout>

namespace lightsout {

namespace {

Board rowOfNumber(int lights, int width)
{
    Board row({width, 1});
    for (int column = 0; column < width; ++column)
        row.set({0, column}, (lights >> column) & 1);
    return row;
}

} // namespace

ChaseNotesView::ChaseNotesView(const Document &document, const Scorekeeper &scores)
    : m_document(document)
    , m_scores(scores)
    , m_table(new ChaseTableView)
    , m_note(paragraph({}, "secondary", "chaseNotesNote"))
{
    setObjectName("chaseNotes");
    m_table->setObjectName("chaseNotesTable");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(heading(tr("Your chase table")));
    column->addWidget(m_table, 1);
    column->addWidget(m_note);
    column->addStretch();
    setFixedWidth(20 * fontMetrics().height());
}

bool ChaseNotesView::suitsGame() const
{
    const Game &game = m_document.game();
    const Level *level = m_scores.catalogue().find(game.origin().id);
    return takesChaseNotes(game.puzzle())
           && (!notesOfSize().empty()
               || (level
                   && m_scores.catalogue().chapterOf(*level).teaches.contains(Technique::Chase)));
}

void ChaseNotesView::refresh()
{
    const Game &game = m_document.game();
    Puzzle shown = game.remainingPuzzle();
    if (m_document.isPencilling())
        shown.initial = game.pencilledLights();
    const std::optional<LastRow> now = lastRowOf(Game(shown));
    ChaseNotes notes = notesOfSize();
    if (now)
        notes.try_emplace(*now, 0);

    const int width = game.rules().size.width;
    std::vector<ChaseTable::Entry> entries;
    for (const auto &[lastRow, topRow] : notes)
        entries.push_back({rowOfNumber(lastRow.lights, width), rowOfNumber(topRow, width)});
    m_table->showEntries(entries, rowOfNumber(now ? now->lights : 0, width), true);

    const std::vector<Cell> keys = rowOfNumber(now ? notes.at(*now) : 0, width).litCells();
    const auto isLocked = [&](Cell key) { return !game.rules().isButton(key); };
    m_note->setText(
        std::ranges::any_of(keys, isLocked)
            ? tr("That needs a button which is locked here. Does your table have this row's mirror "
                 "image?")
            : tr("When you clear a last row, what you pressed in the top row is noted here."));
}

ChaseNotes ChaseNotesView::notesOfSize() const
{
    ChaseNotes notes = m_scores.progress().chaseNotes;
    std::erase_if(notes, [size = m_document.game().rules().size](const auto &note) {
        return Size{note.first.width, note.first.height} != size;
    });
    return notes;
}

} // namespace lightsout
