#include "ui/solve/checklist_view.h"

#include "core/text/wording.h"
#include "ui/theme/theme.h"
#include "ui/widgets/arrow_keys.h"

#include <QKeyEvent>
#include <QTimer>

namespace lightsout {

void ChecklistModel::setChecklist(Checklist checklist, const Design &design)
{
    // While steps are ticked the rows stay, and so does the view's place among them.
    const bool keepsRows = checklist.items().size() == m_checklist.items().size();
    if (!keepsRows)
        beginResetModel();
    m_checklist = std::move(checklist);
    m_design = design;
    if (!keepsRows)
        endResetModel();
    else if (rowCount({}) > 0)
        emit dataChanged(index(0), index(rowCount({}) - 1));
}

int ChecklistModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_checklist.items().size());
}

QVariant ChecklistModel::data(const QModelIndex &index, int role) const
{
    const auto &[step, done] = m_checklist.items()[index.row()];
    switch (role) {
    case Qt::DisplayRole: {
        const QString text = stepText(step, m_design);
        return m_design.rules.isOrdered()
                   ? tr("%1. %2").arg(QLocale().toString(index.row() + 1), text)
                   : text;
    }
    case Qt::CheckStateRole:
        return done ? Qt::Checked : Qt::Unchecked;
    case Qt::ForegroundRole:
        return done ? theme().secondaryText : theme().text;
    default:
        return {};
    }
}

Qt::ItemFlags ChecklistModel::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index) | Qt::ItemIsUserCheckable;
}

ChecklistView::ChecklistView(Document &document)
    : m_document(document)
    , m_model(new ChecklistModel(this))
{
    setObjectName("checklist");
    setAccessibleName(tr("The steps of the answer"));
    setModel(m_model);
    setFont(scaledFont(1.1));
    setWordWrap(true);
    setResizeMode(Adjust);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setMinimumHeight(3 * (fontMetrics().height() + 20));
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex &index) { toggle(index.row()); });
}

void ChecklistView::setAnswer(const Answer &answer)
{
    m_model->setChecklist({m_document.game(), answer}, m_document.game().design());
    // A step wraps in a narrow panel, but measuring each of thousands would take too long.
    setUniformItemSizes(m_model->rowCount({}) > 200);
}

std::optional<Cell> ChecklistView::pointedButton() const
{
    const std::vector<Checklist::Item> &steps = m_model->checklist().items();
    const int row = m_hoveredRow < 0 && hasFocus() ? currentIndex().row() : m_hoveredRow;
    if (!isVisible() || row < 0 || row >= std::ssize(steps)
        || !m_document.game().rules().hasCell(steps[row].step.button))
        return std::nullopt;
    return steps[row].step.button;
}

bool ChecklistView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        const int row =
            event->type() == QEvent::Leave
                ? -1
                : indexAt(static_cast<QMouseEvent *>(event)->position().toPoint()).row();
        if (std::exchange(m_hoveredRow, row) != row)
            emit pointed();
    }
    return QListView::viewportEvent(event);
}

void ChecklistView::keyPressEvent(QKeyEvent *event)
{
    if ((isEnter(event->key()) || event->key() == Qt::Key_Space) && currentIndex().isValid())
        toggle(currentIndex().row());
    else
        QListView::keyPressEvent(event);
}

void ChecklistView::focusInEvent(QFocusEvent *event)
{
    QListView::focusInEvent(event);
    setCurrentIndex(currentIndex());
    emit pointed();
    // Qt names the list to a screen reader after this event, and the step should be heard last.
    QTimer::singleShot(0, this, [this] { QListView::currentChanged(currentIndex(), {}); });
}

void ChecklistView::focusOutEvent(QFocusEvent *event)
{
    QListView::focusOutEvent(event);
    emit pointed();
}

void ChecklistView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    emit pointed();
}

/// The next step to do is then the current one.
void ChecklistView::toggle(int row)
{
    m_model->checklist().toggle(row, m_document);
    const std::vector<Checklist::Item> &steps = m_model->checklist().items();
    if (const auto next = std::ranges::find(steps, false, &Checklist::Item::done);
        next != steps.end())
        setCurrentIndex(m_model->index(int(next - steps.begin())));
}

} // namespace lightsout
