#include "ui/learn/matrix_lesson.h"

#include "core/formats/board_text.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/learn/matrix_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/reveal.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QMenu>

namespace lightsout {

MatrixLesson::MatrixLesson(const LessonParts &parts)
    : Lesson(parts)
    , m_introduction(paragraph({}))
    , m_board(new MatrixView("boardMatrix"))
    , m_press(new MatrixView("pressMatrix"))
    , m_sum(new MatrixView("sumMatrix"))
    , m_caption(paragraph({}, "secondary", "sumCaption"))
    , m_copied(new ElidedLabel("accent"))
    , m_orderHeading(heading({}))
    , m_orderText(paragraph({}, {}, "orderText"))
    , m_shuffle(quietButton("replayShuffled", tr("Replay my moves shuffled")))
    , m_shuffled(paragraph({}, "secondary", "shuffleResult"))
{
    reserveLines(m_caption, 2);
    column()->addWidget(m_introduction);
    m_stage = new QWidget;
    auto *stageColumn = new QVBoxLayout(m_stage);
    stageColumn->setContentsMargins({});
    stageColumn->addLayout(makeSum());

    stageColumn->addWidget(m_caption);

    column()->addLayout(makeCopyRow());
    column()->addSpacing(4);
    column()->addWidget(m_orderHeading);
    column()->addWidget(m_orderText);
    column()->addWidget(m_shuffle, 0, Qt::AlignLeft);
    column()->addWidget(m_shuffled);
    column()->addStretch();

    connect(m_shuffle, &QPushButton::clicked, this, &MatrixLesson::replayShuffled);
    connect(&parts.overlay, &LessonOverlay::changed, this, &MatrixLesson::refresh);
    connect(&parts.overlay, &LessonOverlay::pointed, this, &MatrixLesson::refresh);
    connect(&parts.overlay, &LessonOverlay::demonstrated, this, [this](const Board &reached) {
        if (isVisible() && reached == game().lights())
            m_shuffled->setText(tr("The same %1 in another order, and the very same board.")
                                    .arg(movesText(game().cursor())));
    });
    connect(&parts.document, &Document::aboutToChange, m_shuffled, &QLabel::clear);
    connect(&parts.document, &Document::aboutToChange, m_copied, &QLabel::clear);
}

QLayout *MatrixLesson::makeSum()
{
    auto *grid = new QGridLayout;
    grid->setSpacing(4);
    int at = 0;
    for (const auto &[matrix, caption] :
         {std::pair{m_board, tr("Board")}, {m_press, tr("Press")}, {m_sum, tr("Sum")}}) {
        if (at > 0) {
            QLabel *sign = plainLabel(matrix == m_sum ? "=" : "+");
            sign->setFont(scaledFont(1.8));
            grid->addWidget(sign, 1, at++);
        }
        matrix->setAccessibleName(caption);
        grid->addWidget(heading(caption), 0, at, Qt::AlignHCenter);
        grid->addWidget(matrix, 1, at);
        grid->setColumnStretch(at++, 1);
    }
    return grid;
}

QLayout *MatrixLesson::makeCopyRow()
{
    auto *menu = new QMenu(this);
    const auto copy = [this](const QString &latex) {
        QGuiApplication::clipboard()->setText(latex);
        m_copied->setText(tr("Copied."));
    };
    const auto offer = [=, this](const char *name, const QString &text, auto board,
                                 Values values = Values::Lights) {
        menu->addAction(text, this,
                        [=, this] { copy(latexMatrix(board(), game().design(), values)); })
            ->setObjectName(name);
    };
    menu->addAction(tr("The &Whole Sum"), this,
                    [=, this] { copy(latexSum(game().lights(), pressMatrix(), game().design())); })
        ->setObjectName("latexWholeSum");
    menu->addSeparator();
    offer("latexBoard", tr("The &Board"), [this] { return game().lights(); });
    offer("latexPress", tr("The &Press"), [this] { return pressMatrix(); });
    offer("latexSum", tr("The Board &After the Press"),
          [this] { return game().lights() + pressMatrix(); });
    menu->addSeparator();
    offer("latexInitial", tr("The &Initial Board"), [this] { return game().puzzle().initial; });
    offer("latexFinal", tr("The &Goal"), [this] { return game().puzzle().goal.board(); });
    offer(
        "latexMoves", tr("&My Presses So Far"), [this] { return game().pressed(); },
        Values::Presses);
    QAction *solution = menu->addAction(tr("The &Solution"), this, [=, this] {
        withSolution(window(), m_parts.adviser, [=, this](const Board &presses) {
            copy(latexMatrix(presses, game().design(), Values::Presses));
        });
    });
    solution->setObjectName("latexSolution");
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        m_copied->clear();
        solution->setEnabled(m_parts.adviser.hasSolution());
    });

    QPushButton *opener = menuButton("copyLatex", tr("Copy as LaTeX"), menu);
    auto *row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(opener);
    row->addWidget(m_copied, 1);
    return row;
}

BoardMarks MatrixLesson::present()
{
    const Rules &rules = game().rules();
    m_introduction->setText(
        rules.states == 2
            ? tr("Write 1 for a light that is on and 0 for one that is off, and the board is a "
                 "matrix. A press is a matrix too, with a 1 for each light that it changes. To "
                 "press is to add the two, where 1 + 1 = 0. That is adding modulo 2.")
            : tr("Write down each light's number, and the board is a matrix. A press is a matrix "
                 "too, with what it adds to each light. To press is to add the two, where "
                 "%L1 + 1 = 0. That is adding modulo %L2.")
                  .arg(rules.states - 1)
                  .arg(rules.states));

    const Board press = pressMatrix();
    const QRect part = MatrixView::partAround(button(), rules.lightSize());
    const auto &replay = m_parts.overlay.demonstration();
    const Board &lights = replay ? replay->lights : game().lights();
    m_board->setMatrix(game().design(), lights, press, part);
    m_press->setMatrix(game().design(), press, press, part);
    m_sum->setMatrix(game().design(), lights + press, press, part);

    QString caption = tr("This is the press at %1. Point at another button to see its sum.")
                          .arg(placeText(button(), game().design()));
    if (part.size() != QSize(rules.size.width, rules.lightSize().height)) {
        caption += u' '
                   + tr("Shown: rows %L1 to %L2, columns %L3 to %L4.")
                         .arg(part.top() + 1)
                         .arg(part.bottom() + 1)
                         .arg(part.left() + 1)
                         .arg(part.right() + 1);
    }
    m_caption->setText((caption + u' ' + stateNumbersText(game().design())).trimmed());
    m_orderHeading->setText(rules.isOrdered() ? tr("The order matters here")
                                              : tr("Order does not matter"));
    m_orderText->setText(rules.isOrdered()
                             ? tr("Presses add up to the same in any order, but these rules allow "
                                  "only some orders. So your moves cannot be replayed shuffled.")
                             : tr("Numbers add up to the same in any order, so presses do too. "
                                  "Watch your moves being made again in a random order."));
    m_shuffle->setHidden(rules.isOrdered());
    m_shuffled->setHidden(rules.isOrdered());

    const auto moves = std::span(game().moves()).first(game().cursor());
    const bool hasOtherOrder =
        std::ranges::adjacent_find(moves, std::not_equal_to{}) != moves.end();
    m_shuffle->setEnabled(hasOtherOrder);
    setRole(m_shuffled, hasOtherOrder ? "accent" : "secondary");
    if (!hasOtherOrder)
        m_shuffled->setText(tr("Press at least two different buttons first."));
    return {};
}

void MatrixLesson::replayShuffled()
{
    const std::vector<Press> played(game().moves().begin(),
                                    game().moves().begin() + game().cursor());
    std::vector<Press> shuffled = played;
    while (shuffled == played)
        m_parts.random.shuffle(shuffled);
    m_shuffled->clear();
    m_parts.overlay.demonstrate(game().puzzle().initial, shuffled);
}

Cell MatrixLesson::button() const
{
    if (const auto &replay = m_parts.overlay.demonstration())
        return replay->presses[std::min<std::size_t>(replay->made, replay->presses.size() - 1)]
            .button;
    const std::optional<Cell> pointed = m_parts.overlay.pointedButton();
    return pointed ? *pointed : game().rules().firstButton().value_or(Cell());
}

Board MatrixLesson::pressMatrix() const
{
    Board lights = game().rules().darkBoard();
    if (game().rules().isButton(button()))
        game().rules().press(lights, button());
    return lights;
}

} // namespace lightsout
