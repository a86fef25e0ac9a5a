#include "core/text/game_names.h"

#include "core/levels/daily.h"

#include <QCoreApplication>
#include <QLocale>

namespace lightsout {
namespace {

struct Names
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::Names)
};

} // namespace

QString gameTitle(const Origin &origin)
{
    switch (origin.kind) {
    case Origin::Kind::Free:
        return Names::tr("Free play");
    case Origin::Kind::Edited:
        return Names::tr("Your puzzle");
    case Origin::Kind::Level:
        return Names::tr("Level %L1").arg(origin.number);
    case Origin::Kind::Daily:
        return Names::tr("Daily, %1")
            .arg(QLocale().toString(dailyDate(origin.id), Names::tr("d MMM", "date format")));
    }
    Q_UNREACHABLE();
}

QString packText(const QString &text)
{
    return QCoreApplication::translate("lightsout::Levels", text.toUtf8().constData());
}

QString allowanceName(int repeats)
{
    if (repeats < 0)
        return Names::tr("No limit on repeats");
    return repeats == 0 ? Names::tr("No repeats allowed")
                        : Names::tr("%Ln repeat(s) allowed", nullptr, repeats);
}

QString gradeName(Grade grade)
{
    const QStringList names{Names::tr("Easy"), Names::tr("Medium"), Names::tr("Hard"),
                            Names::tr("Expert")};
    return names[int(grade)];
}

} // namespace lightsout
