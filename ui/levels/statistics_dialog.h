#pragma once

#include "core/levels/progress.h"

#include <QDialog>

namespace lightsout {

/// Games, stars, streaks and best times.
class StatisticsDialog : public QDialog
{
    Q_OBJECT

public:
    StatisticsDialog(const Progress &progress, std::span<const Level> levels, QDate today,
                     QWidget *parent);

private:
    static QLayout *makeFigures(const Progress &progress, std::span<const Level> levels,
                                QDate today);
    static QWidget *makeBestTimes(const Progress &progress);
};

} // namespace lightsout
