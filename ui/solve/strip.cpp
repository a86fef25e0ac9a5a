#include "ui/solve/strip.h"

#include "core/follow/follower.h"
#include "core/text/wording.h"
#include "ui/board/board_view.h"
#include "ui/solve/answer_wording.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"

#include <QKeyEvent>
#include <QScreen>
#include <QVBoxLayout>

namespace lightsout {

void hideInPlace(QWidget *window)
{
    // Otherwise the window manager would choose a new place when it is shown again.
    if (window->isVisible() && !window->isMaximized())
        window->move(window->pos());
    window->hide();
}

Strip::Strip(Session &session, const ActionSet &actions, Follower *follower)
    : QWidget(nullptr, Qt::Window | Qt::WindowStaysOnTopHint)
    , m_document(session.document)
    , m_adviser(session.adviser)
    , m_workbench(session.workbench)
    , m_inquiry(session.inquiry)
    , m_follower(follower)
    , m_mainWindow(actions.window())
    , m_board(new BoardView("stripBoard", BoardLook::Medium))
    , m_step(paragraph({}, "accent", "stripStep"))
    , m_detail(paragraph({}, {}, "stripDetail"))
    , m_done(quietButton("stripDone", tr("Done"), "primary"))
    , m_otherChange(quietButton("stripOtherChange", {}))
    , m_back(quietButton("stripBack", tr("Back")))
    , m_notWon(quietButton("notWon", tr("It is not won")))
    , m_watching(paragraph(tr("● Watching your screen"), "warning", "watching"))
{
    setObjectName(follower ? "followStrip" : "strip");
    setWindowIcon(m_mainWindow->windowIcon());
    const int line = fontMetrics().height();
    m_board->setFixedSize(8 * line, 8 * line);
    m_board->setAccessibleName(tr("Board"));
    m_step->setFont(scaledFont(1.25, QFont::Bold));
    m_step->setMinimumWidth(17 * line);
    m_back->setToolTip(tr("Take back the last step"));
    QPushButton *leave = quietButton("stripLeave", follower ? tr("Stop") : tr("Open in Solve"));

    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_done, m_back, m_notWon, leave})
        buttons->addWidget(button);
    auto *words = new QVBoxLayout;
    words->addWidget(m_step);
    words->addWidget(m_detail, 1);
    words->addWidget(m_watching);
    words->addWidget(m_otherChange);
    words->addLayout(buttons);
    auto *row = new QHBoxLayout(this);
    row->setSpacing(14);
    row->addWidget(m_board, 0, Qt::AlignTop);
    row->addLayout(words, 1);

    if (follower) {
        setAttribute(Qt::WA_ShowWithoutActivating);
        m_notWon->setToolTip(tr("Aim for another colour"));
        connect(m_notWon, &QPushButton::clicked, follower, &Follower::takeNextGoal);
        connect(follower, &Follower::changed, this, &Strip::refresh);
    } else {
        addActions({actions.action(Command::Paste), actions.action(Command::Undo)});
    }
    connect(m_done, &QPushButton::clicked, this, &Strip::pressNext);
    connect(m_back, &QPushButton::clicked, &m_document, &Document::undo);
    connect(leave, &QPushButton::clicked, this, &QWidget::close);
    connect(m_otherChange, &QPushButton::clicked, this,
            [this] { m_inquiry.beginTrial(*m_workbench.nextPress()); });
    connect(&m_adviser, &Adviser::changed, this, &Strip::refresh);
    connect(&m_workbench, &Workbench::changed, this, &Strip::refresh);
}

void Strip::open()
{
    // The window's own corner may be off the screen.
    const QRect inSight =
        m_mainWindow->frameGeometry() & m_mainWindow->screen()->availableGeometry();
    move(inSight.topLeft() + QPoint(40, 40));
    show();
    refresh();
    hideInPlace(m_mainWindow);
    activateWindow();
    m_done->setFocus();
}

void Strip::openBeside(const QRect &board, const QRect &room)
{
    if (isVisible() && !frameGeometry().intersects(board))
        return;
    // Around the board, for the other game's own controls, and around the strip for its frame.
    constexpr int gap = 48;
    constexpr QMargins frame(8, 40, 8, 8);
    const auto overlapOf = [&](const QRect &place) {
        const QRect shared = place & board;
        return shared.width() * shared.height();
    };
    QRect best;
    for (const bool showsBoard : {true, false}) {
        m_board->setVisible(showsBoard);
        refreshButtons();
        resize(sizeHint().width(), 11 * fontMetrics().height());
        const QSize size = this->size().grownBy(frame);
        QList<QRect> places;
        for (const QPoint corner : {QPoint(board.right() + gap, board.top()),
                                    QPoint(board.left() - gap - size.width(), board.top()),
                                    QPoint(board.left(), board.bottom() + gap),
                                    QPoint(board.left(), board.top() - gap - size.height())})
            places << QRect({qBound(room.left(), corner.x(),
                                    std::max(room.left(), room.right() - size.width())),
                             qBound(room.top(), corner.y(),
                                    std::max(room.top(), room.bottom() - size.height()))},
                            size);
        best = std::ranges::min(places, {}, overlapOf);
        if (overlapOf(best) == 0)
            break;
    }
    move(best.topLeft());
    show();
    hideInPlace(m_mainWindow);
    refresh();
}

void Strip::closeEvent(QCloseEvent *)
{
    if (m_follower)
        m_follower->stop();
    m_mainWindow->show();
    m_mainWindow->activateWindow();
}

void Strip::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        close();
    else
        QWidget::keyPressEvent(event);
}

/// A press that is to be checked or watched is made once, and any other as often as the answer has
/// it.
std::optional<Step> Strip::nextStep() const
{
    const std::optional<Press> next = m_workbench.nextPress();
    if (!next || (m_follower && m_follower->state() != Follower::State::Watching))
        return std::nullopt;
    const Answer &answer = *m_adviser.answer();
    if (m_follower || pressToCheck(m_workbench) || !answer.solvable)
        return Step{next->button, next->direction};
    if (!answer.order.empty())
        return answer.steps(1).front();
    const int count =
        pressesFor(answer.presses.at(next->button), answer.presses.states(), answer.bothWays);
    return Step{next->button, next->direction * count};
}

void Strip::pressNext()
{
    if (const std::optional<Step> step = nextStep())
        m_document.pressAll(std::vector(step->count(), step->press()));
}

QStringList Strip::sentences() const
{
    if (m_follower && m_follower->state() == Follower::State::Lost)
        return {tr("Lost sight of the board"),
                tr("Uncover it, and keep this window off it. It is looked for on every screen.")};
    if (m_follower && m_follower->state() == Follower::State::Measuring)
        return {tr("A new level…")};
    const Design &design = m_document.game().design();
    const std::optional<Step> next = nextStep();
    const QString title = answerTitle(m_adviser, m_workbench);
    const RuleLearner &learner = m_workbench.learner();
    if (m_follower && m_document.game().isAtGoal())
        return {tr("Solved"), tr("The next level is followed too.")};
    if (!next)
        return {title, answerNote(m_document, m_adviser, m_workbench)};
    const QString step =
        next->count() == 1 ? pressText(next->press(), design) : stepText(*next, design);
    // A watched press needs no checking by the player.
    if (m_follower) {
        const QString outlook = m_adviser.hasSolution() ? tr("%1, with the thin rings.").arg(title)
                                                        : tr("That press helps to find the rule.");
        return {step, outlook, goalSentence(m_document), assumptionsText(m_document, learner)};
    }
    return {step, pressToCheck(m_workbench) ? expectationText(next->press(), learner) : title,
            assumptionsText(m_document, learner)};
}

void Strip::refresh()
{
    if (!isVisible())
        return;
    // Whatever is not a matter of pressing needs the whole window.
    const bool isPressing =
        m_workbench.step() == Workbench::Step::Answer && !m_workbench.learner().contradiction();
    if (!m_document.isSolving() || m_document.isBlank() || (!isPressing && !m_follower)) {
        close();
        return;
    }
    QStringList lines = sentences();
    const QString step = lines.takeFirst();
    setAnnouncedText(m_step, step);
    m_detail->setText(lines.join(u'\n').trimmed());
    setWindowTitle(step);

    const Game &game = m_document.game();
    m_board->setLights(game.design(), game.lights());
    m_board->setColours(m_workbench.learner().evidence().looks);
    BoardMarks marks;
    if (const std::optional<Step> next = nextStep()) {
        marks = {.hint = next->button, .hintTimes = next->times};
        if (pressToCheck(m_workbench) && !m_follower)
            marks.framed = expectedLights(game.rules(), next->button);
    }
    m_board->setMarks(marks);
    refreshButtons();
    layout()->activate();
    resize(size().expandedTo({0, heightForWidth(width())}));
}

void Strip::refreshButtons()
{
    const Game &game = m_document.game();
    const std::optional<Press> next = m_workbench.nextPress();
    const bool hasGuess = next && game.rules().isButton(next->button);
    const bool isFollowing = m_follower != nullptr;
    m_done->setVisible(!isFollowing);
    m_done->setEnabled(hasGuess || !m_adviser.answer());
    m_otherChange->setVisible(!isFollowing && pressToCheck(m_workbench));
    m_otherChange->setText(hasGuess ? tr("Something else changed") : tr("Say what changed"));
    m_back->setVisible(!isFollowing);
    m_back->setEnabled(game.cursor() > 0);
    m_watching->setVisible(isFollowing);
    m_notWon->setVisible(isFollowing && (game.isAtGoal() || (!next && m_adviser.isImpossible())));
}

} // namespace lightsout
