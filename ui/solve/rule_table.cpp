#include "ui/solve/rule_table.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/board/wiring_edits.h"
#include "core/formats/wiring_table.h"
#include "core/text/names.h"
#include "ui/theme/theme.h"
#include "ui/widgets/arrow_keys.h"
#include "ui/widgets/messages.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lightsout {

namespace {

/// Draws each cell as a rounded tile, and the current one with a frame.
class AmountDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const int amount = index.data(Qt::UserRole).toInt();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme().text, 3)
                                                                      : QPen(Qt::NoPen));
        if (amount == 0)
            painter->setBrush(theme().raised);
        else
            painter->setBrush(amount > 0 ? theme().lit : litColour(2));
        painter->drawRoundedRect(option.rect.adjusted(3, 3, -3, -3), 6, 6);
        painter->setPen(theme().onLit);
        const bool isSymbol = index.data().toString().size() == 1;
        painter->setFont(scaledFont(isSymbol ? 1.7 : 1.1, QFont::DemiBold));
        painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
        painter->restore();
    }
};

} // namespace

RuleTableModel::RuleTableModel(const Workbench &workbench, RuleInquiry &inquiry, QObject *parent)
    : QAbstractTableModel(parent)
    , m_workbench(workbench)
    , m_inquiry(inquiry)
{
}

void RuleTableModel::refresh()
{
    const Design design(m_inquiry.knownWiring(), m_workbench.puzzle().appearance);
    // While cells are filled in the rows stay, and so does the view's place among them.
    const bool keepsCells = design.rules.possibleButtons() == m_buttons
                            && design.rules.lights() == m_lights
                            && design.appearance == m_design.appearance;
    if (!keepsCells)
        beginResetModel();
    const bool hasChanged = std::exchange(m_design, design) != design;
    m_buttons = design.rules.possibleButtons();
    m_lights = design.rules.lights();
    if (!keepsCells)
        endResetModel();
    else if (hasChanged)
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

void RuleTableModel::cycle(const QModelIndex &index)
{
    const int amount = wireAt(index).amount;
    const int afterOne = m_design.rules.states > 2 || m_design.rules.endsStop ? -1 : 0;
    setData(index, amount == 1 ? afterOne : int(amount == 0), Qt::EditRole);
}

int RuleTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_buttons.size());
}

int RuleTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_lights.size());
}

Wire RuleTableModel::wireAt(const QModelIndex &index) const
{
    return wireOf(m_design.rules, m_buttons[index.row()], m_lights[index.column()]);
}

QString RuleTableModel::textOf(const Wire &wire) const
{
    if (wire.sets)
        return u'=' + nameOfState(wire.amount, m_design);
    return (wire.amount > 0 ? "+" : "−") + QLocale().toString(std::abs(wire.amount));
}

QVariant RuleTableModel::data(const QModelIndex &index, int role) const
{
    const Wire wire = wireAt(index);
    const bool isEmpty = wire.amount == 0 && !wire.sets;
    const bool isOneStep = std::abs(wire.amount) == 1 && !wire.sets;
    switch (role) {
    case Qt::DisplayRole:
        if (isEmpty)
            return {};
        if (isOneStep && m_design.form() == Form::Sliders)
            return wire.amount > 0 ? "→" : "←";
        return isOneStep && m_design.rules.states == 2 && !m_design.rules.endsStop ? "✓"
                                                                                   : textOf(wire);
    case Qt::EditRole:
        return (wire.sets ? "=" : "") + QString::number(wire.amount);
    case Qt::UserRole:
        return wire.sets ? 1 : wire.amount;
    case Qt::AccessibleTextRole:
        return tr("%1 on %2: %3")
            .arg(placeText(m_buttons[index.row()], m_design),
                 placeText(m_lights[index.column()], m_design),
                 isEmpty ? tr("nothing") : textOf(wire));
    default:
        return {};
    }
}

QVariant RuleTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Horizontal)
        return nameOf(m_lights[section], m_design);
    return (m_design.isLock() ? tr("Push %1") : tr("Press %1"))
        .arg(nameOf(m_buttons[section], m_design));
}

Qt::ItemFlags RuleTableModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

bool RuleTableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    bool isNumber = false;
    const QString text = value.toString().trimmed().replace(u'−', u'-');
    const bool sets = text.startsWith(u'=');
    const Wire wire{m_lights[index.column()], text.mid(int(sets)).toShort(&isNumber), sets};
    // An editor that is still open when another puzzle arrives commits as it loses the focus.
    if (role != Qt::EditRole || !isNumber || m_design.rules != m_inquiry.knownWiring())
        return false;
    Puzzle puzzle = m_workbench.puzzle();
    puzzle.rules = m_design.rules;
    if (const std::optional<Error> error = checkWire(wire, puzzle.rules)) {
        emit refused(describe(*error));
        return false;
    }
    setWire(puzzle.rules, m_buttons[index.row()], wire);
    m_inquiry.tell(puzzle);
    return true;
}

RuleTable::RuleTable(const Workbench &workbench, RuleInquiry &inquiry)
    : m_workbench(workbench)
    , m_inquiry(inquiry)
    , m_model(new RuleTableModel(workbench, inquiry, this))
{
    setObjectName("ruleTable");
    setAccessibleName(tr("What each button changes"));
    setModel(m_model);
    connect(m_model, &RuleTableModel::refused, this, &RuleTable::refused);
    setItemDelegate(new AmountDelegate(this));
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setEditTriggers(AnyKeyPressed);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setSectionsClickable(false);
        header->setTextElideMode(Qt::ElideMiddle);
    }
}

void RuleTable::refresh()
{
    m_model->refresh();
    if (!currentIndex().isValid())
        setCurrentIndex(m_model->index(0, 0));
    fitCells();
}

void RuleTable::paste()
{
    const QString headline = tr("The table could not be pasted.");
    const Result<WiringTable> table = readWiringTable(QGuiApplication::clipboard()->text());
    if (!table) {
        showProblem(window(), headline, describe(table.error()));
        return;
    }
    const Puzzle puzzle = m_workbench.puzzle();
    const Result<Design> byRows = wiredByTable(puzzle, *table);
    const Result<Design> byColumns = wiredByTable(puzzle, transposed(*table));
    const auto taking = [=, this](const Result<Design> &design) {
        return [=, this] { m_inquiry.tell(puzzle.carriedOver(*design, puzzle.initial)); };
    };
    if (byRows && byColumns && *byRows != *byColumns) {
        QList<Choice> choices{{tr("Its &rows"), taking(byRows)},
                              {tr("Its &columns"), taking(byColumns)}};
        // The first is the default, and should keep the board's size.
        if (dimensionsOf(byRows->rules) != dimensionsOf(puzzle.rules)
            && dimensionsOf(byColumns->rules) == dimensionsOf(puzzle.rules))
            choices.swapItemsAt(0, 1);
        ask(window(), tr("Are the buttons its rows or its columns?"),
            tr("The table has %L1 rows and %L2 columns.")
                .arg(table->size())
                .arg(table->front().size()),
            choices);
    } else if (byRows || byColumns) {
        taking(byRows ? byRows : byColumns)();
    } else {
        showProblem(window(), headline, describe(byRows.error()));
    }
}

void RuleTable::keyPressEvent(QKeyEvent *event)
{
    const bool activates = isEnter(event->key()) || event->key() == Qt::Key_Space;
    if (activates && state() != EditingState && currentIndex().isValid())
        m_model->cycle(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

void RuleTable::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    if (event->button() != Qt::LeftButton || !index.isValid())
        return;
    setCurrentIndex(index);
    m_model->cycle(index);
}

void RuleTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitCells();
}

/// As large as lets the whole table be seen, within what is readable.
void RuleTable::fitCells()
{
    const int line = fontMetrics().height();
    const QSize room = size() - QSize(verticalHeader()->sizeHint().width() + 3 * line, 4 * line);
    const int side = std::clamp(std::min(room.width() / std::max(1, m_model->columnCount({})),
                                         room.height() / std::max(1, m_model->rowCount({}))),
                                2 * line, 4 * line);
    const QString lastLight =
        m_model->columnCount({}) > 0
            ? m_model->headerData(m_model->columnCount({}) - 1, Qt::Horizontal, Qt::DisplayRole)
                  .toString()
            : QString();
    verticalHeader()->setDefaultSectionSize(side);
    horizontalHeader()->setDefaultSectionSize(
        std::clamp(fontMetrics().horizontalAdvance(lastLight) + line, side, 6 * line));
}

} // namespace lightsout
