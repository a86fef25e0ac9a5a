#include "ui/levels/statistics_dialog.h"

#include "core/text/wording.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace lightsout {

StatisticsDialog::StatisticsDialog(const Progress &progress, std::span<const Level> levels,
                                   QDate today, QWidget *parent)
    : QDialog(parent)
{
    QVBoxLayout *layout = layOutDialog(this, tr("Statistics"));
    layout->addLayout(makeFigures(progress, levels, today));
    layout->addSpacing(8);
    layout->addWidget(heading(tr("Best times without help")));
    layout->addWidget(makeBestTimes(progress), 1);
    addButtons(this, QDialogButtonBox::Close);
}

QLayout *StatisticsDialog::makeFigures(const Progress &progress, std::span<const Level> levels,
                                       QDate today)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(28);
    grid->setVerticalSpacing(14);
    const auto add = [grid](const char *name, const QString &caption, const QString &value) {
        auto *figure = new Figure(name, caption, Qt::AlignLeft, 1.5);
        figure->setValue(value);
        grid->addWidget(figure, grid->count() / 3, grid->count() % 3);
    };
    const QLocale locale;
    const auto outOf = [](qint64 part, qint64 whole) {
        return tr("%L1 of %L2").arg(part).arg(whole);
    };

    add("gamesWon", tr("Games won"),
        outOf(progress.gamesWon, std::max(progress.gamesPlayed, progress.gamesWon)));
    const auto isPassed = [&](const Level &level) { return progress.levels.contains(level.id); };
    add("levelsPassed", tr("Levels passed"),
        outOf(std::ranges::count_if(levels, isPassed), std::ssize(levels)));
    add("starTotal", tr("Stars in the levels"),
        outOf(progress.starsIn(levels), maxStars * std::ssize(levels)));
    add("dailies", tr("Daily puzzles solved"), locale.toString(qint64(progress.dailies.size())));
    add("streak", tr("Current streak"), tr("%Ln day(s)", nullptr, progress.streak(today)));
    add("longestStreak", tr("Longest streak"), tr("%Ln day(s)", nullptr, progress.longestStreak()));
    return grid;
}

QWidget *StatisticsDialog::makeBestTimes(const Progress &progress)
{
    if (progress.bestTimes.empty())
        return plainLabel(tr("None yet. Solve a puzzle of par 2 or more on your own."),
                          "secondary");

    auto *table = new QTreeWidget;
    table->setObjectName("bestTimes");
    table->setAccessibleName(tr("Best times without help"));
    table->setHeaderLabels({tr("Board"), tr("Par"), tr("Time")});
    table->header()->setSectionResizeMode(QHeaderView::Stretch);
    table->setRootIsDecorated(false);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    for (const auto &[kind, time] : progress.bestTimes) {
        table->addTopLevelItem(new QTreeWidgetItem(
            {sizeText({kind.width, kind.height}), QLocale().toString(kind.par), timeText(time)}));
    }
    return table;
}

} // namespace lightsout
