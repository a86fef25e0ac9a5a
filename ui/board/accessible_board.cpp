#include "ui/board/accessible_board.h"

#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/board/board_painter.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPointer>
#include <QString>

#include <utility>

namespace lightsout {

namespace {

struct CellWords
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::CellWords)
};

QStringList markTexts(const BoardMarks &marks, Cell cell, const Design &design)
{
    QStringList texts;
    if (marks.hint == cell)
        texts << (marks.hintTimes < 0 ? CellWords::tr("hint: turn back") : CellWords::tr("hint"));
    const Rules &rules = design.rules;
    if (const int presses = markAt(marks.presses, cell)) {
        const int fewest = pressesFor(presses, rules.states, rules.bothWays && !rules.isOrdered());
        texts << (fewest == presses ? CellWords::tr("marked for %1")
                                    : CellWords::tr("marked for %1 back"))
                     .arg(pressesText(fewest));
    }
    if (const auto step = std::ranges::find(marks.order, cell, &Step::button);
        step != marks.order.end())
        texts << CellWords::tr("step %L1").arg(step - marks.order.begin() + 1);
    const bool hasBand =
        design.form() != Form::Tiles && rules.isLight(cell) && marks.goal.size() == rules.size;
    if (rules.uncounted.contains(cell))
        texts << CellWords::tr("does not count");
    else if (const int goal = markAt(marks.goal, cell); goal != 0 || hasBand)
        texts << CellWords::tr("goal: %1").arg(stateText(goal, design));
    if (const int count = markAt(marks.pencil, cell))
        texts << (count == 1 ? CellWords::tr("pencil mark")
                             : CellWords::tr("pencil mark for %1").arg(pressesText(count)));
    if (markAt(marks.never, cell) || markAt(marks.ruledOut, cell))
        texts << CellWords::tr("crossed out");
    if (markAt(marks.pressed, cell))
        texts << CellWords::tr("pressed");
    if (markAt(marks.flagged, cell))
        texts << CellWords::tr("diamond");
    if (markAt(marks.repeated, cell))
        texts << CellWords::tr("repeated");
    if (markAt(marks.framed, cell))
        texts << CellWords::tr("framed");
    if (markAt(marks.considered, cell))
        texts << CellWords::tr("dashed ring");
    if (markAt(marks.dashed, cell) || markAt(marks.suspect, cell))
        texts << CellWords::tr("dashed frame");
    if (marks.counts.contains(cell))
        texts << "×" + QLocale().toString(marks.counts.at(cell));
    return texts;
}

/// What a sighted player learns by pointing at the button. A pattern needs no telling.
QStringList wiringTexts(const Design &design, Cell cell)
{
    const Rules &rules = design.rules;
    constexpr std::size_t mostNamed = 12;
    if (!rules.canBeButton(cell))
        return rules.hasLevers() ? QStringList() : QStringList{CellWords::tr("locked")};
    if (!rules.isButton(cell))
        return {CellWords::tr("changes nothing")};
    if (!std::holds_alternative<Wiring>(rules.reach))
        return {};
    QStringList lights;
    for (const auto &[light, amount, sets] : rules.wiresOf(cell)) {
        const QString name = placeText(light, design);
        if (sets)
            lights << CellWords::tr("%1 to %2").arg(name, stateText(amount, design));
        else
            lights << (amount == 1
                           ? name
                           : CellWords::tr("%1 by %2").arg(name, QLocale().toString(amount)));
    }
    return {std::size_t(lights.size()) > mostNamed
                ? CellWords::tr("changes %Ln light(s)", nullptr, int(lights.size()))
                : CellWords::tr("changes %1").arg(lights.join("; "))};
}

QString describeCell(const BoardScene &scene, Cell cell)
{
    const Rules &rules = scene.rules;
    QStringList parts{CellWords::tr("hole")};
    if (rules.hasCell(cell)) {
        parts = QStringList{rules.isLever(cell) ? CellWords::tr("lever")
                                                : stateText(scene.lights.at(cell), scene)}
                + markTexts(scene.marks, cell, scene) + wiringTexts(scene, cell);
    }
    return CellWords::tr("%1: %2").arg(placeText(cell, scene), parts.join(", "));
}

class AccessibleCell : public QAccessibleInterface,
                       public QAccessibleTableCellInterface,
                       public QAccessibleActionInterface
{
public:
    AccessibleCell(BoardView *view, Cell cell) : m_view(view), m_cell(cell) {}

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        if (type == QAccessible::TableCellInterface)
            return static_cast<QAccessibleTableCellInterface *>(this);
        if (type == QAccessible::ActionInterface)
            return static_cast<QAccessibleActionInterface *>(this);
        return nullptr;
    }

    bool isValid() const override { return m_view && m_view->scene().rules.size.contains(m_cell); }
    QObject *object() const override { return nullptr; }
    QWindow *window() const override { return parent()->window(); }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QAccessibleInterface *parent() const override
    {
        return QAccessible::queryAccessibleInterface(m_view);
    }
    int childCount() const override { return 0; }
    QAccessibleInterface *child(int) const override { return nullptr; }
    QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface *) const override { return -1; }

    QString text(QAccessible::Text which) const override
    {
        return which == QAccessible::Name && isValid() ? describeCell(m_view->scene(), m_cell)
                                                       : QString();
    }
    void setText(QAccessible::Text, const QString &) override {}

    QRect rect() const override
    {
        if (!isValid())
            return {};
        return m_view->cellRect(m_cell).toAlignedRect().translated(m_view->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invalid = !isValid();
        if (isValid()) {
            state.invisible =
                !m_view->isVisible() || !m_view->boardGeometry().layout().contains(m_cell);
            state.focusable = m_view->focusPolicy() != Qt::NoFocus;
            state.focused = m_view->hasFocus() && m_view->cursorCell() == m_cell;
        }
        return state;
    }

    QAccessibleInterface *table() const override { return parent(); }
    int rowIndex() const override { return m_cell.row; }
    int columnIndex() const override { return m_cell.column; }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    bool isSelected() const override { return false; }
    QList<QAccessibleInterface *> rowHeaderCells() const override { return {}; }
    QList<QAccessibleInterface *> columnHeaderCells() const override { return {}; }

    QStringList actionNames() const override
    {
        if (!isValid() || !m_view->canActivate(m_cell))
            return {};
        QStringList names{pressAction(), setFocusAction()};
        if (m_view->scene().rules.bothWays)
            names << decreaseAction();
        return names;
    }
    QStringList keyBindingsForAction(const QString &) const override { return {}; }

    void doAction(const QString &action) override
    {
        if (!actionNames().contains(action))
            return;
        m_view->setFocus();
        m_view->setCursorCell(m_cell);
        if (action != setFocusAction())
            m_view->activate(m_cell, action == decreaseAction() ? -1 : 1);
    }

private:
    QPointer<BoardView> m_view;
    Cell m_cell;
};

void report(QAccessibleInterface *subject, QAccessible::Event type)
{
    QAccessibleEvent event(subject, type);
    QAccessible::updateAccessibility(&event);
}

} // namespace

AccessibleBoard::AccessibleBoard(BoardView *view)
    : QAccessibleWidget(view, QAccessible::Table)
    , m_reportedSize(size())
{
    m_reportTimer.setSingleShot(true);
    QObject::connect(&m_reportTimer, &QTimer::timeout, view, [this] { reportChanges(); });
    QObject::connect(view, &BoardView::sceneChanged, &m_reportTimer, [this, view] {
        // The annealer's boards change with each frame, which would drown out all else.
        if (view->focusPolicy() != Qt::NoFocus)
            m_reportTimer.start(0);
        else if (!m_reportTimer.isActive())
            m_reportTimer.start(std::chrono::seconds(2));
    });
    m_reportTimer.start();
}

AccessibleBoard::~AccessibleBoard()
{
    for (const auto &[cell, known] : m_cells)
        QAccessible::deleteAccessibleInterface(known.id);
}

void *AccessibleBoard::interface_cast(QAccessible::InterfaceType type)
{
    return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface *>(this)
                                               : QAccessibleWidget::interface_cast(type);
}

int AccessibleBoard::childCount() const
{
    return int(size().cellCount()) + QAccessibleWidget::childCount();
}

QAccessibleInterface *AccessibleBoard::child(int index) const
{
    const int cells = int(size().cellCount());
    return index < cells ? cellAt(index / size().width, index % size().width)
                         : QAccessibleWidget::child(index - cells);
}

int AccessibleBoard::indexOfChild(const QAccessibleInterface *child) const
{
    if (const auto *cell = dynamic_cast<const AccessibleCell *>(child))
        return cell->table() == this ? int(size().indexOf({cell->rowIndex(), cell->columnIndex()}))
                                     : -1;
    const int index = QAccessibleWidget::indexOfChild(child);
    return index < 0 ? -1 : int(size().cellCount()) + index;
}

QAccessibleInterface *AccessibleBoard::childAt(int x, int y) const
{
    const QPoint point = view()->mapFromGlobal(QPoint(x, y));
    if (QWidget *cover = view()->childAt(point))
        return QAccessible::queryAccessibleInterface(cover);
    const std::optional<Cell> cell = view()->cellAt(point);
    return cell ? cellAt(cell->row, cell->column) : nullptr;
}

QAccessibleInterface *AccessibleBoard::focusChild() const
{
    const Cell cursor = view()->cursorCell();
    return view()->hasFocus() ? cellAt(cursor.row, cursor.column) : QAccessibleWidget::focusChild();
}

QAccessibleInterface *AccessibleBoard::cellAt(int row, int column) const
{
    const Cell cell{row, column};
    if (!size().contains(cell))
        return nullptr;
    if (!m_cells.contains(cell)) {
        m_cells[cell] = {QAccessible::registerAccessibleInterface(new AccessibleCell(view(), cell)),
                         describeCell(view()->scene(), cell)};
    }
    return QAccessible::accessibleInterface(m_cells[cell].id);
}

void AccessibleBoard::reportChanges()
{
    if (std::exchange(m_reportedSize, size()) != size()) {
        std::erase_if(m_cells, [this](const auto &entry) {
            if (!size().contains(entry.first))
                QAccessible::deleteAccessibleInterface(entry.second.id);
            return !size().contains(entry.first);
        });
        QAccessibleTableModelChangeEvent reset(this, QAccessibleTableModelChangeEvent::ModelReset);
        QAccessible::updateAccessibility(&reset);
    }
    for (auto &[cell, known] : m_cells) {
        const QString name = describeCell(view()->scene(), cell);
        if (std::exchange(known.name, name) != name)
            report(QAccessible::accessibleInterface(known.id), QAccessible::NameChanged);
    }
    const auto focus = view()->hasFocus() ? std::optional(view()->cursorCell()) : std::nullopt;
    if (std::exchange(m_reportedFocus, focus) != focus && focus)
        report(focusChild(), QAccessible::Focus);
}

} // namespace lightsout
