#include "ui/solve/solve_place.h"

#include "core/board/reshape.h"
#include "core/board/sizes.h"
#include "core/game/checklist.h"
#include "core/game/generator.h"
#include "core/picture/screenshot_intake.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/rules/rules_dialog.h"
#include "ui/solve/answer_wording.h"
#include "ui/solve/follow_control.h"
#include "ui/solve/solve_page.h"
#include "ui/solve/strip.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/reveal.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QVBoxLayout>

namespace lightsout {

namespace {

/// The widths and heights that have a key.
constexpr std::array keyedLengths{2, 3, 4, 5, 6, 7, 8, 9};

} // namespace

SolvePlace::SolvePlace(Session &session, CommandWindow *window)
    : Place({PlaceId::Solve, tr("Solve"), tr("S&olve")}, window)
    , m_session(session)
    , m_document(session.document)
{
    addSizeActions();
    addEditActions();
    connect(&session.adviser, &Adviser::changed, this, &SolvePlace::refresh);
    refresh();
}

SolvePlace::~SolvePlace() = default;

QWidget *SolvePlace::makePage()
{
    return new SolvePage(m_session, m_pictureEditor, *this);
}

QString SolvePlace::statusText() const
{
    if (m_document.isBlank())
        return tr("Nothing leaves this computer");
    // Most boards are impossible while they are half copied.
    return m_session.workbench.step() == Workbench::Step::Answer
               ? QString()
               : capitalised(boardName(m_document.game().design()));
}

void SolvePlace::take(const Screenshot &screenshot)
{
    const bool isNew = ScreenshotIntake(m_session).take(screenshot);
    emit placeRequested(id());
    if (!isNew)
        emit notified(tr("The screenshot shows the same lights as before"));
}

FollowControl &SolvePlace::following()
{
    if (!m_following) {
        m_following = std::make_unique<FollowControl>(m_session, *this);
        connect(&m_following->follower(), &Follower::changed, this, [this] {
            m_session.workbench.setAwaitsFollowing(m_following->follower().state()
                                                   == Follower::State::Choosing);
        });
    }
    return *m_following;
}

void SolvePlace::addSizeActions()
{
    beginGroup(Menu::None, 1);
    for (const int length : keyedLengths) {
        const QString number = QString::number(length);
        m_resizers << add("width" + number, {}, {QKeySequence("F" + number)},
                          [=, this] { resize({length, dimensions().height}); })
                   << add("height" + number, {}, {QKeySequence(number)},
                          [=, this] { resize({dimensions().width, length}); });
    }
    beginGroup(Menu::Edit, 4);
    add(Command::ChooseRules, tr("&Change the Rules…"), {Qt::Key_U}, [this] { chooseRules(); });
}

void SolvePlace::addEditActions()
{
    beginGroup(Menu::Edit, 4);
    add(Command::CarryOver, {}, {Qt::Key_E}, [this] {
        if (!m_document.isSolving()) {
            inSolve([this] { m_document.carryOver(); });
            return;
        }
        m_document.carryOver();
        emit placeRequested(PlaceId::Play);
    });
    add(Command::CopyAnswer, tr("Copy the &Answer"), {}, [this] { copyAnswer(); });

    beginGroup(Menu::Solver, 0);
    add(Command::Follow, tr("Follow &My Game"), {Qt::CTRL | Qt::Key_F},
        [this] { following().start(); });

    beginGroup(Menu::View, 3);
    add(Command::KeepOnTop, tr("&Keep on Top of My Game"), {}, [this] { keepOnTop(); });
    needPuzzle({Command::CopyAnswer, Command::KeepOnTop});

    const auto addEdit = [this](const Id &id, const QString &text,
                                const std::function<void(Puzzle &)> &change) {
        add(id, text, {},
            [=, this] { inSolve([=, this] { m_session.workbench.change(change); }); });
    };
    beginGroup(Menu::Edit, 5);
    addEdit(Command::Clear, tr("Clear the &Board"),
            [](Puzzle &p) { p.initial = p.rules.darkBoard(); });
    addEdit(Command::Fill, tr("&Fill the Board"),
            [](Puzzle &p) { p.initial = p.rules.litBoard(); });
    addEdit(Command::Invert, tr("&Invert the Board"),
            [](Puzzle &p) { p.initial = p.rules.darkBoard() - p.rules.litBoard() - p.initial; });
    addEdit(Command::Randomize, tr("Random &Solvable Board"),
            [this](Puzzle &p) { p = randomPuzzle(p, m_session.random); });
    beginGroup(Menu::Edit, 6);
    const auto addGoal = [this](const Id &id, const QString &text, Goal::Kind kind) {
        add(id, text, {}, [=, this] {
            Workbench &workbench = m_session.workbench;
            inSolve([=, &workbench] {
                workbench.setGoal(Goal::ofKind(kind, workbench.puzzle().rules));
            });
        });
    };
    addGoal("finalOff", tr("Goal: All &Off"), Goal::Kind::Off);
    addGoal("finalOn", tr("Goal: All O&n"), Goal::Kind::On);
    addGoal("finalSame", tr("&Goal: All the Same"), Goal::Kind::Same);
    addEdit(Command::SwapBoards, tr("S&wap the Board and the Goal"),
            [](Puzzle &p) { p.goal = std::exchange(p.initial, p.goal.board()); });
}

void SolvePlace::inSolve(const std::function<void()> &perform)
{
    const auto performThere = [=, this] {
        perform();
        emit placeRequested(id());
    };
    if (m_document.isSolving())
        performThere();
    else
        revealThen(window(), m_session.adviser, performThere, Reveal::BySolving);
}

void SolvePlace::copyAnswer()
{
    const Game &game = m_document.game();
    const Answer &answer = *m_session.adviser.answer();
    const Checklist checklist(game, answer);
    QStringList lines{
        (game.rules().isOrdered() ? tr("%1, in this order:") : tr("%1, in any order:"))
            .arg(lengthText(answer, game.design()))};
    for (const auto &[step, done] : checklist.items()) {
        if (!done)
            lines << stepText(step, game.design());
    }
    if (m_session.workbench.isAssumed())
        lines << assumptionsText(m_document, m_session.workbench.learner());
    QGuiApplication::clipboard()->setText(lines.join(u'\n') + u'\n');
    emit notified(tr("Copied the answer"));
}

void SolvePlace::keepOnTop()
{
    m_session.workbench.setStep(Workbench::Step::Answer);
    if (!m_strip)
        m_strip = std::make_unique<Strip>(m_session, *this);
    m_strip->open();
}

Size SolvePlace::dimensions() const
{
    return m_document.isSolving() ? dimensionsOf(m_session.workbench.puzzle().rules)
                                  : m_session.dealer.size();
}

void SolvePlace::chooseRules()
{
    auto *dialog = new RulesDialog(m_session.workbench.puzzle(), window());
    connect(
        dialog, &RulesDialog::setUpRequested, this,
        [this](const Puzzle &puzzle) {
            // Under other rules, the lights of a level give nothing away.
            const auto setUp = [=, this] {
                if (m_document.isSolving() && !m_document.isBlank()) {
                    m_session.inquiry.tell(puzzle);
                } else {
                    m_document.setUp(Game::inSolve(puzzle));
                    m_session.workbench.setStep(Workbench::Step::Board);
                }
                emit placeRequested(id());
            };
            if (puzzle.design() == m_document.game().design())
                inSolve(setUp);
            else
                setUp();
        },
        Qt::QueuedConnection);
    connect(dialog, &RulesDialog::dealRequested, this, [this](const Puzzle &kind) {
        m_session.dealer.deal(kind, rememberedGrade(m_session.preferences));
    });
    showDialog(dialog);
}

void SolvePlace::resize(Size size)
{
    const Puzzle old = m_session.workbench.puzzle();
    if (const auto error = checkDimensions(old.rules.shape, size,
                                           old.rules.isClassic() ? longestSideInWindow : 0)) {
        showProblem(window(), tr("The board cannot be %1.").arg(sizeText(size)), describe(*error));
    } else if (m_document.isSolving()) {
        if (const auto refusal = shownReading(m_document) ? m_pictureEditor.resize(size)
                                                          : m_session.workbench.resize(size))
            emit notified(describe(*refusal));
    } else if (size != m_session.dealer.size()) {
        if (const Game &game = m_document.game(); game.cursor() > 0 && !game.isWon()) {
            connect(
                &m_session.dealer, &Dealer::dealt, this,
                [this] { emit notified(tr("A new puzzle. Undo brings your game back.")); },
                Qt::SingleShotConnection);
        }
        m_session.dealer.deal(size);
    }
    refresh();
}

void SolvePlace::refresh()
{
    setActionText(action(Command::CarryOver), m_document.isSolving()
                                                  ? tr("Tak&e the Board to Play")
                                                  : tr("Tak&e the Board to Solve"));
    const Workbench &workbench = m_session.workbench;
    const bool isSolving = m_document.isSolving() && !m_document.isBlank();
    action(Command::CarryOver)->setEnabled(!workbench.lacksKnowledge());
    action(Command::CopyAnswer)
        ->setEnabled(isSolving && m_session.adviser.hasSolution() && !workbench.lacksKnowledge());
    action(Command::KeepOnTop)->setEnabled(isSolving && workbench.nextPress());

    const bool resizable = m_document.isSolving() || !m_document.game().isScored();
    const bool isGrid = workbench.puzzle().rules.shapeInfo().isRectangle();
    for (QAction *resizer : std::as_const(m_resizers))
        resizer->setEnabled(resizable && isGrid);
}

} // namespace lightsout
