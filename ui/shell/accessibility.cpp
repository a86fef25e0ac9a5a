#include "ui/shell/accessibility.h"

#include "ui/board/accessible_board.h"
#include "ui/charts/chart.h"
#include "ui/widgets/announcer.h"

namespace lightsout {
namespace {

/// The summary is made when it is asked for, not with each of the annealer's reports.
class AccessibleChart : public QAccessibleWidget
{
public:
    explicit AccessibleChart(Chart *chart) : QAccessibleWidget(chart, QAccessible::Chart) {}

    QString text(QAccessible::Text which) const override
    {
        return which == QAccessible::Description ? static_cast<Chart *>(widget())->summary()
                                                 : QAccessibleWidget::text(which);
    }
};

QAccessibleInterface *interfaceFor(const QString &, QObject *object)
{
    if (auto *board = qobject_cast<BoardView *>(object))
        return new AccessibleBoard(board);
    if (auto *chart = qobject_cast<Chart *>(object))
        return new AccessibleChart(chart);
    if (auto *announcer = qobject_cast<Announcer *>(object))
        return new QAccessibleWidget(announcer, QAccessible::Notification);
    return nullptr;
}

} // namespace

void installAccessibility()
{
    QAccessible::installFactory(interfaceFor);
}

} // namespace lightsout
