#include "ui/commands/game_commands.h"

#include "core/game/scramble.h"
#include "core/text/wording.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/size_dialog.h"

#include <QRandomGenerator>

#include <utility>

namespace lightsout {

GameCommands::GameCommands(Context &context)
    : m_context(context)
    , m_document(context.document)
    , m_random(QRandomGenerator::global()->generate64())
{
    const Actions &actions = context.actions;
    const auto size = [this] { return m_document.game().rules().size; };

    connect(actions.newPuzzle, &QAction::triggered, this, [=, this] { deal(size()); });
    connect(actions.restart, &QAction::triggered, &m_document, &Document::restart);
    connect(actions.undo, &QAction::triggered, &m_document, &Document::undo);
    connect(actions.redo, &QAction::triggered, &m_document, &Document::redo);
    connect(actions.editMode, &QAction::triggered, this, [this](bool edit) {
        m_document.setMode(edit ? Document::Mode::Edit : Document::Mode::Play);
    });

    for (const auto &entry : actions.widths) {
        connect(entry.second, &QAction::triggered, this,
                [=, this] { resize({entry.first, size().height}); });
    }
    for (const auto &entry : actions.heights) {
        connect(entry.second, &QAction::triggered, this,
                [=, this] { resize({size().width, entry.first}); });
    }
    connect(actions.chooseSize, &QAction::triggered, this, [=, this] {
        auto *dialog = new SizeDialog(size(), m_context.window);
        connect(dialog, &QDialog::accepted, this, [=, this] { resize(dialog->chosenSize()); });
        showDialog(dialog);
    });
    connectEdits();

    connect(&m_document, &Document::changed, this, &GameCommands::refresh);
    connect(&m_document, &Document::modeChanged, this, &GameCommands::refresh);
    refresh();
}

void GameCommands::connectEdits()
{
    const auto connectEdit = [this](QAction *action, auto change) {
        connect(action, &QAction::triggered, this, [this, change] {
            m_document.setMode(Document::Mode::Edit);
            Puzzle puzzle = m_document.game().remainingPuzzle();
            change(puzzle);
            m_document.edit(std::move(puzzle));
        });
    };
    const Actions &actions = m_context.actions;
    connectEdit(actions.clear, [](Puzzle &p) { p.initial = p.rules.darkBoard(); });
    connectEdit(actions.fill, [](Puzzle &p) { p.initial = p.rules.litBoard(); });
    connectEdit(actions.invert, [](Puzzle &p) { p.initial = p.rules.litBoard() - p.initial; });
    connectEdit(actions.randomize,
                [this](Puzzle &p) { p = randomPuzzle(p.rules, p.final, m_random); });
    connectEdit(actions.finalOff, [](Puzzle &p) { p.final = p.rules.darkBoard(); });
    connectEdit(actions.finalOn, [](Puzzle &p) { p.final = p.rules.litBoard(); });
    connectEdit(actions.swapBoards, [](Puzzle &p) { std::swap(p.initial, p.final); });
}

void GameCommands::deal(Size size)
{
    const Rules rules = Rules::classic(size);
    m_document.setMode(Document::Mode::Play);
    m_document.start(Game(randomPuzzle(rules, rules.darkBoard(), m_random)));
}

void GameCommands::resize(Size size)
{
    const Puzzle old = m_document.game().remainingPuzzle();
    if (size.cellCount() > maxCells) {
        showProblem(m_context.window, tr("The board cannot be %1.").arg(sizeText(size)),
                    describe({Error::Kind::TooManyCells}));
    } else if (m_document.isEditing()) {
        const Rules rules = Rules::classic(size);
        const bool allOn = old.final == old.rules.litBoard();
        m_document.edit(
            {rules, old.initial.resized(size), allOn ? rules.litBoard() : old.final.resized(size)});
    } else if (size != old.rules.size) {
        deal(size);
    }
    refresh();
}

void GameCommands::refresh()
{
    const Actions &actions = m_context.actions;
    const Game &game = m_document.game();
    actions.undo->setEnabled(m_document.canUndo());
    actions.redo->setEnabled(m_document.canRedo());
    actions.restart->setEnabled(!game.moves().empty());
    actions.editMode->setChecked(m_document.isEditing());
    for (const auto &[width, action] : actions.widths)
        action->setChecked(width == game.rules().size.width);
    for (const auto &[height, action] : actions.heights)
        action->setChecked(height == game.rules().size.height);
}

} // namespace lightsout
