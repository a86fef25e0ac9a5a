#include "ui/play/game_header.h"

#include "core/board/sizes.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/theme/theme.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/labels.h"

#include <QFileInfo>
#include <QHBoxLayout>

namespace lightsout {
namespace {

constexpr qreal largeText = 1.7;

QString goalText(const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;

    const std::optional<int> common = puzzle.commonState(puzzle.final);
    if (puzzle.allSame)
        return rules.arrows ? GameHeader::tr("Make every arrow point the same way.")
                            : GameHeader::tr("Make every light the same.");
    if (common && (rules.hasFaces() || *common > 1))
        return GameHeader::tr("Bring them all to: %1.").arg(stateText(*common, rules));
    if (rules.hasFaces())
        return GameHeader::tr("Bring each to the mark in its corner, and the rest to: %1.")
            .arg(stateText(0, rules));
    if (puzzle.final.isDark())
        return GameHeader::tr("Turn every light off.");
    if (puzzle.final == puzzle.rules.litBoard())
        return puzzle.rules.states == 2 ? GameHeader::tr("Turn every light on.")
                                        : GameHeader::tr("Bring every light to 1.");
    if (puzzle.rules.states > 2)
        return GameHeader::tr(
            "Bring each light to the number in its corner, and the rest to dark.");
    return GameHeader::tr("Light the dotted cells, and no others.");
}

QString orderText(const Game &game)
{
    if (game.rules().order == PressOrder::LitOnly)
        return GameHeader::tr("Only a lit light can be pressed.");
    return game.neededValue() == 1
               ? GameHeader::tr("Lit and dark take turns: press a lit one now.")
               : GameHeader::tr("Lit and dark take turns: press a dark one now.");
}

QString impossibleText(const Adviser &adviser, bool isExplained)
{
    const Answer &answer = *adviser.answer();
    if (!answer.witness.isDark())
        return isExplained ? GameHeader::tr("This puzzle is impossible.")
                           : GameHeader::tr("This puzzle is impossible. Press W to see why.");
    if (answer.undecided)
        return noOrderText(answer);
    return adviser.game().cursor() > 0
               ? GameHeader::tr(
                     "A dead end: no order of presses reaches the goal from here. Undo to go back.")
               : GameHeader::tr("This puzzle is impossible.") + u' ' + noOrderText(answer);
}

QString hintText(const Adviser::Hint &hint, const Rules &rules)
{
    const int count = int(hint.pressesToGo);
    if (hint.undoFirst > 0)
        return GameHeader::tr("Undo %Ln move(s) first: going on from here takes too many repeats.",
                              nullptr, hint.undoFirst);
    if (hint.kind == Adviser::HintKind::Row)
        return GameHeader::tr("Try row %L1. %Ln press(es) to go.", nullptr, count)
            .arg(hint.button.row + 1);
    if (placeText(hint.button, rules) != cellText(hint.button))
        return GameHeader::tr("Press %1. %Ln press(es) to go.", nullptr, count)
            .arg(placeText(hint.button, rules));
    return GameHeader::tr("Press row %L1, column %L2. %Ln press(es) to go.", nullptr, count)
        .arg(hint.button.row + 1)
        .arg(hint.button.column + 1);
}

} // namespace

GameHeader::GameHeader(const Document &document, const Adviser &adviser,
                       const LessonOverlay &lessonOverlay, const Scorekeeper &scores,
                       const Preferences &preferences)
    : m_document(document)
    , m_adviser(adviser)
    , m_lessonOverlay(lessonOverlay)
    , m_scores(scores)
    , m_preferences(preferences)
    , m_title(new ElidedLabel)
    , m_message(paragraph({}, {}, "message"))
    , m_moves(new Figure("moves", tr("Moves"), Qt::AlignRight, largeText))
    , m_repeats(new Figure("repeats", tr("Repeats"), Qt::AlignRight, largeText))
    , m_par(new Figure("par", tr("Par"), Qt::AlignRight, largeText))
    , m_time(new Figure("time", tr("Time"), Qt::AlignRight, largeText))
{
    m_title->setObjectName("title");
    m_title->setFont(scaledFont(largeText, QFont::DemiBold));
    reserveLines(m_message, 2);
    m_message->setMinimumWidth(10 * fontMetrics().height());
    m_repeats->setToolTip(
        tr("Presses that bring a button back to where it started, and how many are allowed"));
    m_par->setToolTip(tr("The fewest presses that solve this puzzle"));

    auto *words = new QVBoxLayout;
    words->setSpacing(1);
    words->addStretch();
    words->addWidget(m_title);
    words->addWidget(m_message);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addLayout(words, 1);
    for (Figure *figure : {m_moves, m_repeats, m_par, m_time}) {
        // The captions line up with the first of the message's two lines.
        figure->setContentsMargins(8, 0, 0, m_message->minimumHeight() - fontMetrics().height());
        figure->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        layout->addWidget(figure, 0, Qt::AlignBottom);
    }

    connect(&adviser, &Adviser::changed, this, &GameHeader::refresh);
    connect(&document, &Document::timeChanged, this, &GameHeader::refresh);
    connect(&lessonOverlay, &LessonOverlay::changed, this, &GameHeader::refresh);
    connect(&document, &Document::saved, this, &GameHeader::refresh);
    connect(&preferences, &Preferences::changed, this, &GameHeader::refresh);
    const auto announceGame = [this] { announce(this, title() + ". " + task()); };
    connect(&document, &Document::modeChanged, this, announceGame);
    connect(&document, &Document::changed, this, [=, this](Document::Change change) {
        if (change == Document::Change::Game && !m_document.isEditing())
            announceGame();
    });
    refresh();
}

void GameHeader::refresh()
{
    const Game &game = m_document.game();

    const bool playing = !m_document.isEditing();
    m_title->setText(title());

    if (const auto &shown = m_lessonOverlay.demonstration()) {
        m_message->setText(tr("Demonstration: press %L1 of %L2. Your game is not changed.")
                               .arg(std::max(1, shown->made))
                               .arg(shown->presses.size()));
        setRole(m_message, "accent");
    } else if (const auto hint = m_adviser.hint()) {
        setAnnouncedText(m_message, hintText(*hint, game.rules()));
        setRole(m_message, "accent");
    } else if (playing && (m_adviser.isImpossible() || m_adviser.isUndecided())) {
        setAnnouncedText(m_message,
                         impossibleText(m_adviser, !m_lessonOverlay.marks().framed.isDark()));
        setRole(m_message, "warning");
    } else if (playing && !game.isWithinAllowance()) {
        setAnnouncedText(m_message, tr("Too many repeats to pass. Undo takes a repeat back."));
        setRole(m_message, "warning");
    } else {
        m_message->setText(task());
        setRole(m_message, "secondary");
    }

    m_moves->setValue(locale().toString(game.cursor()));
    m_par->setValue(m_adviser.par() ? locale().toString(*m_adviser.par()) : "–");
    m_time->setValue(timeText(game.timePlayed()));
    m_moves->setVisible(playing);
    m_time->setVisible(playing && m_preferences.get(setting::timer));
    m_repeats->setValue(tr("%L1/%L2").arg(game.repeats()).arg(game.allowance().value_or(0)),
                        game.isWithinAllowance() ? "" : "warning");
    m_repeats->setVisible(playing && game.allowance());
    // Par belongs to the initial board, and Edit may be showing a later one.
    m_par->setVisible(playing || game.cursor() == 0);
}

QString GameHeader::title() const
{

    if (m_document.isEditing())
        return tr("Initial");
    if (m_document.game().isScored() || m_document.path().isEmpty())
        return gameTitle(m_document.game().origin());
    return QFileInfo(m_document.path()).completeBaseName();
}

QString GameHeader::task() const
{
    const Game &game = m_document.game();
    if (m_document.isEditing())
        return tr("Click or drag to set lights, here or on the Final board. S shows the solution.");
    if (game.isAtGoal())
        return tr("There is nothing to solve. Edit the board, or start a new puzzle.");
    if (const Level *level = m_scores.catalogue().find(game.origin().id);
        level && !level->tip.isEmpty())
        return packText(level->tip);
    const QString goal = goalText(game.puzzle());
    if (game.rules().isOrdered())
        return goal + u' ' + orderText(game);
    if (game.allowance())
        return tr("%1 %2.").arg(goal, allowanceName(*game.allowance()));
    if (!game.rules().isClassic())
        return goal + u' ' + tr("Point at a button to see what it changes.");
    const bool newcomer = m_scores.progress().gamesWon == 0;
    return newcomer ? goal + u' ' + tr("A press switches the neighbours too.") : goal;
}

} // namespace lightsout
