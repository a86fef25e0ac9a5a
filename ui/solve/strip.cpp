#include "ui/solve/strip.h"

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

Strip::Strip(Session &session, const ActionSet &actions)
    : QWidget(nullptr, Qt::Window | Qt::WindowStaysOnTopHint)
    , m_document(session.document)
    , m_adviser(session.adviser)
    , m_workbench(session.workbench)
    , m_inquiry(session.inquiry)
    , m_mainWindow(actions.window())
    , m_board(new BoardView("stripBoard", BoardLook::Medium))
    , m_step(paragraph({}, "accent", "stripStep"))
    , m_detail(paragraph({}, {}, "stripDetail"))
    , m_done(quietButton("stripDone", tr("Done"), "primary"))
    , m_otherChange(quietButton("stripOtherChange", {}))
    , m_back(quietButton("stripBack", tr("Back")))
{
    setObjectName("strip");
    setWindowIcon(m_mainWindow->windowIcon());
    const int line = fontMetrics().height();
    m_board->setFixedSize(8 * line, 8 * line);
    m_board->setAccessibleName(tr("Board"));
    m_step->setFont(scaledFont(1.25, QFont::Bold));
    m_step->setMinimumWidth(17 * line);
    m_back->setToolTip(tr("Take back the last step"));
    QPushButton *leave = quietButton("stripLeave", tr("Open in Solve"));

    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_done, m_back, leave})
        buttons->addWidget(button);
    auto *words = new QVBoxLayout;
    words->addWidget(m_step);
    words->addWidget(m_detail, 1);
    words->addWidget(m_otherChange);
    words->addLayout(buttons);
    auto *row = new QHBoxLayout(this);
    row->setSpacing(14);
    row->addWidget(m_board, 0, Qt::AlignTop);
    row->addLayout(words, 1);

    addActions({actions.action(Command::Paste), actions.action(Command::Undo)});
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
    m_mainWindow->hide();
    activateWindow();
    m_done->setFocus();
}

void Strip::closeEvent(QCloseEvent *)
{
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

/// A press that is to be checked is made once, and any other as often as the answer has it.
std::optional<Step> Strip::nextStep() const
{
    const std::optional<Press> next = m_workbench.nextPress();
    if (!next)
        return std::nullopt;
    const Answer &answer = *m_adviser.answer();
    if (pressToCheck(m_workbench) || !answer.solvable)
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

void Strip::refresh()
{
    if (!isVisible())
        return;
    // Whatever is not a matter of pressing needs the whole window.
    if (!m_document.isSolving() || m_document.isBlank()
        || m_workbench.step() != Workbench::Step::Answer || m_workbench.learner().contradiction()) {
        close();
        return;
    }
    const Game &game = m_document.game();
    const std::optional<Step> next = nextStep();
    const bool isChecked = pressToCheck(m_workbench).has_value();
    const bool hasGuess = next && game.rules().isButton(next->button);
    const QString title = answerTitle(m_adviser, m_workbench);
    QString step = title;
    QStringList details{answerNote(m_document, m_adviser, m_workbench)};
    if (isChecked) {
        step = pressText(next->press(), game.design());
        details = QStringList{expectationText(next->press(), m_workbench.learner())};
    } else if (next) {
        step = next->count() == 1 ? pressText(next->press(), game.design())
                                  : stepText(*next, game.design());
        details = QStringList{title};
    }
    if (next)
        details << assumptionsText(m_document, m_workbench.learner());
    setAnnouncedText(m_step, step);
    m_detail->setText(details.join(u'\n').trimmed());
    setWindowTitle(step);

    m_board->setLights(game.design(), game.lights());
    m_board->setColours(m_workbench.learner().evidence().looks);
    BoardMarks marks;
    if (next)
        marks = {.framed = isChecked ? expectedLights(game.rules(), next->button) : Board(),
                 .hint = next->button,
                 .hintTimes = next->times};
    m_board->setMarks(marks);
    m_done->setEnabled(hasGuess || !m_adviser.answer());
    m_otherChange->setVisible(isChecked);
    m_otherChange->setText(hasGuess ? tr("Something else changed") : tr("Say what changed"));
    m_back->setEnabled(game.cursor() > 0);
    resize(size().expandedTo({0, heightForWidth(width())}));
}

} // namespace lightsout
