#include "ui/solve/solve_place.h"

#include "core/board/limits.h"
#include "core/game/scramble.h"
#include "core/text/game_names.h"
#include "core/text/wording.h"
#include "ui/play/new_game_dialog.h"
#include "ui/rules/rules_dialog.h"
#include "ui/rules/size_dialog.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/reveal.h"

#include <utility>

namespace lightsout {

EditCommands::EditCommands(Context &context) : m_context(context), m_document(context.document)
{
    const Actions &actions = context.actions;
    connect(actions.restart, &QAction::triggered, &m_document, &Document::restart);
    connect(actions.undo, &QAction::triggered, this, &EditCommands::undo);
    connect(actions.redo, &QAction::triggered, &m_document, &Document::redo);
    connect(actions.removeRepeats, &QAction::triggered, &m_document, &Document::removeRepeats);
    connect(actions.clearPencil, &QAction::triggered, &m_document, &Document::clearPencilMarks);
    connect(actions.editMode, &QAction::triggered, this, [this](bool edit) {
        revealThen(
            m_context,
            [this, edit] {
                m_document.setMode(edit ? Document::Mode::Edit : Document::Mode::Play);
            },
            Reveal::ByEditing);
        refresh();
    });
    connect(actions.chooseRules, &QAction::triggered, this, &EditCommands::chooseRules);
    connect(&m_document, &Document::moveLimitReached, this, [this] {
        emit done(tr("A game can have at most %L1 moves. Undo, remove repeats or restart.")
                      .arg(Game::maxMoves));
    });
    connectSizes();
    connectEdits();

    connect(&m_document, &Document::changed, this, &EditCommands::refresh);
    connect(&m_document, &Document::annotated, this, &EditCommands::refresh);
    connect(&m_document, &Document::modeChanged, this, &EditCommands::refresh);
    refresh();
}

void EditCommands::undo()
{
    const bool leavesGame = m_document.game().cursor() == 0;
    m_document.undo();
    if (leavesGame && !m_document.isEditing())
        emit done(tr("Undo went back to the previous game (%1).")
                      .arg(gameTitle(m_document.game().origin())));
}

void EditCommands::chooseRules()
{
    auto *dialog = new RulesDialog(m_document.game().remainingPuzzle(), m_context.window);
    connect(
        dialog, &RulesDialog::setUpRequested, this,
        [this](const Puzzle &puzzle) {
            // Under other rules, the lights of a level give nothing away.
            const auto edit = [this, puzzle] {
                m_document.edit(puzzle);
                m_document.setMode(Document::Mode::Edit);
            };
            puzzle.rules == m_document.game().rules()
                ? revealThen(m_context, edit, Reveal::ByEditing)
                : edit();
        },
        Qt::QueuedConnection);
    connect(dialog, &RulesDialog::dealRequested, this,
            [this](const Rules &rules, const Board &goal) {
                m_context.dealer.deal(rules, goal, rememberedGrade(m_context.preferences));
            });
    showDialog(dialog);
}

void EditCommands::connectSizes()
{
    const Actions &actions = m_context.actions;
    const auto size = [this] { return m_context.dealer.size(); };
    for (const auto &entry : actions.widths) {
        connect(entry.second, &QAction::triggered, this,
                [=, this] { resize({entry.first, size().height}); });
    }
    for (const auto &entry : actions.heights) {
        connect(entry.second, &QAction::triggered, this,
                [=, this] { resize({size().width, entry.first}); });
    }
    connect(actions.chooseSize, &QAction::triggered, this, [=, this] {
        auto *dialog =
            new SizeDialog(size(), m_document.game().rules().isClassic(), m_context.window);
        connect(dialog, &QDialog::accepted, this, [=, this] { resize(dialog->chosenSize()); });
        showDialog(dialog);
    });
}

void EditCommands::connectEdits()
{
    const auto connectEdit = [this](QAction *action, auto change) {
        const auto edit = [this, change] {
            m_document.setMode(Document::Mode::Edit);
            Puzzle puzzle = m_document.game().remainingPuzzle();
            change(puzzle);
            m_document.edit(std::move(puzzle));
        };
        connect(action, &QAction::triggered, this,
                [this, edit] { revealThen(m_context, edit, Reveal::ByEditing); });
    };
    const Actions &actions = m_context.actions;
    connectEdit(actions.clear, [](Puzzle &p) { p.initial = p.rules.darkBoard(); });
    connectEdit(actions.fill, [](Puzzle &p) { p.initial = p.rules.litBoard(); });
    connectEdit(actions.invert, [](Puzzle &p) {
        p.initial = p.rules.darkBoard() - p.rules.litBoard() - p.initial;
    });
    connectEdit(actions.randomize,
                [this](Puzzle &p) { p = randomPuzzle(p.rules, p.final, m_context.random); });
    connectEdit(actions.finalOff, [](Puzzle &p) { p.final = p.rules.darkBoard(); });
    connectEdit(actions.finalOn, [](Puzzle &p) { p.final = p.rules.litBoard(); });
    connectEdit(actions.swapBoards, [](Puzzle &p) { std::swap(p.initial, p.final); });
}

void EditCommands::resize(Size size)
{
    const Puzzle old = m_document.game().remainingPuzzle();
    if (const auto error = checkLimits(size, old.rules.isClassic(), longestSideInWindow)) {
        showProblem(m_context.window, tr("The board cannot be %1.").arg(sizeText(size)),
                    describe(*error));
    } else if (m_document.isEditing()) {
        const Rules rules = old.rules.resized(size);
        m_document.edit({rules, rules.adopted(old.initial), old.goalUnder(rules)});
    } else if (size != m_context.dealer.size()) {
        if (const Game &game = m_document.game(); game.cursor() > 0 && !game.isWon()) {
            connect(
                &m_context.dealer, &Dealer::dealt, this,
                [this] { emit done(tr("A new puzzle. Undo brings your game back.")); },
                Qt::SingleShotConnection);
        }
        m_context.dealer.deal(size,
                              rememberedDifficulty(m_context.preferences, old.rules.resized(size)));
    }
    refresh();
}

void EditCommands::refresh()
{
    const Actions &actions = m_context.actions;
    const Game &game = m_document.game();
    actions.undo->setEnabled(m_document.canUndo());
    actions.redo->setEnabled(m_document.canRedo());
    actions.restart->setEnabled(!game.moves().empty() || (game.isScored() && game.isAssisted()));
    actions.removeRepeats->setEnabled(m_document.canRemoveRepeats());
    actions.pencil->setEnabled(!m_document.isEditing() && !game.isWon());
    actions.clearPencil->setEnabled(!game.pencilMarks().isDark());
    actions.editMode->setChecked(m_document.isEditing());

    const bool resizable = !game.isScored() || m_document.isEditing();
    const auto showLength = [resizable](const std::map<int, QAction *> &choices, int current) {
        for (const auto &[length, action] : choices) {
            action->setChecked(length == current);
            action->setEnabled(resizable);
        }
    };
    showLength(actions.widths, game.rules().size.width);
    showLength(actions.heights, game.rules().size.height);
    actions.chooseSize->setEnabled(resizable);
}

} // namespace lightsout
