#include "ui/play/moves_panel.h"

#include "core/game/review.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/play/review_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/pages.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QLocale>
#include <QScrollBar>
#include <QTreeView>

namespace lightsout {

MovesPanel::MovesPanel(Document &document, const Adviser &adviser, const ActionSet &actions)
    : m_document(document)
    , m_adviser(adviser)
    , m_review(new ReviewView)
    , m_count(heading({}))
    , m_advice(plainLabel({}, "secondary"))
    , m_list(new QTreeView)
    , m_model(new MoveListModel(this))
{
    m_count->setObjectName("moveCount");
    setUpList();

    m_count->setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Preferred);
    auto *titleRow = new FlowLayout(
        {m_count, actionButton(actions.action(Command::RemoveRepeats), tr("Remove repeats"))});
    m_advice->setWordWrap(true);

    QVBoxLayout *layout = layOutPanel(this);
    layout->addWidget(m_review);
    layout->addLayout(titleRow);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_advice);

    connect(&adviser, &Adviser::guardDropped, this, &MovesPanel::refresh);
    connect(&document, &Document::changed, this, &MovesPanel::refresh);
}

void MovesPanel::showEvent(QShowEvent *)
{
    refresh();
}

void MovesPanel::setUpList()
{
    m_list->setObjectName("moveList");
    m_list->setAccessibleName(tr("Moves"));
    m_list->setModel(m_model);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setMinimumHeight(8 * fontMetrics().height());
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setResizeContentsPrecision(0); // only the rows in sight

    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(m_list, signal, this,
                [this](const QModelIndex &index) { m_document.goTo(index.row()); });
    }
}

void MovesPanel::refresh()
{
    m_reviewer.stop();
    m_review->hide();
    if (!isVisible())
        return;
    showMoves({});

    const Game &game = m_document.game();
    // A level that was cleared but not passed is still to be solved.
    if (!game.isWon() || m_adviser.isGuarded())
        return;
    m_reviewer.start(
        [game, solvers = m_adviser.solvers()](const StopCheck &stop) {
            return reviewGame(game, solvers->solverFor(game.rules(), stop), stop);
        },
        [this](const std::optional<Review> &review) {
            if (!review)
                return;
            m_review->setReview(m_document.game(), *review);
            m_review->show();
            layout()->activate();
            showMoves(review->distanceChanges);
        });
}

void MovesPanel::showMoves(const std::vector<int> &distanceChanges)
{
    const Game &game = m_document.game();
    QString count = movesText(game.cursor());
    if (game.repeats() > 0)
        count = tr("%1, %Ln repeat(s)", nullptr, game.repeats()).arg(count);
    m_count->setText(count);
    const QString pencilAdvice =
        game.rules().bothWays
            ? tr("Click a move to go back to it.")
            : tr("Click a move to go back to it. To plan ahead, right-click lights "
                 "or press M for pencil marks.");
    m_advice->setText(game.repeats() > 0 && !m_document.canRemoveRepeats()
                          ? tr("Click a move to go back to it. Where repeats are limited, they "
                               "stand once the board is cleared.")
                          : pencilAdvice);

    const int scrolled = m_list->verticalScrollBar()->value();
    m_model->setGame(game, distanceChanges);
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
    m_list->setCurrentIndex(m_model->index(game.cursor(), 0));
}

void MoveListModel::setGame(const Game &game, const std::vector<int> &distanceChanges)
{
    beginResetModel();
    m_moves = game.moves();
    m_design = game.design();
    m_partners = cancellingPartners(game);
    m_distanceChanges = distanceChanges;
    endResetModel();
}

int MoveListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_moves.size()) + 1;
}

int MoveListModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MoveListModel::data(const QModelIndex &index, int role) const
{
    const int move = index.row() - 1;
    const int column = index.column();
    if (move < 0)
        return role == Qt::DisplayRole && column == Press ? tr("Start") : QVariant();

    const bool undone = move >= std::ssize(m_partners);
    switch (role) {
    case Qt::DisplayRole:
        return text(move, column);
    case Qt::ForegroundRole:
        if (column == Verdict)
            return theme().warning;
        return column == Press && !undone ? theme().text : theme().secondaryText;
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(column == Press && !undone && m_partners[move]);
        font.setItalic(undone);
        return font;
    }
    case Qt::TextAlignmentRole:
        return int((column == Number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    default:
        return {};
    }
}

QString MoveListModel::text(int move, int column) const
{
    switch (column) {
    case Number:
        return QLocale().toString(move + 1);
    case Press:
        return moveText(m_moves[move], m_design);
    case Cancellation:
        if (move >= std::ssize(m_partners))
            return tr("undone");
        if (const std::optional<int> partner = m_partners[move])
            return (*partner < move ? tr("cancels %L1") : tr("cancelled by %L1")).arg(*partner + 1);
        return {};
    default:
        if (move >= std::ssize(m_distanceChanges) || m_distanceChanges[move] < 0)
            return {};
        return m_distanceChanges[move] > 0 ? tr("◆ led away") : tr("◇ no closer");
    }
}

} // namespace lightsout
