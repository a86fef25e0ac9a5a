#include "core/text/game_names.h"

#include "core/levels/catalogue.h"
#include "core/levels/daily.h"

#include <QCoreApplication>
#include <QHash>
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
        return Names::tr("Level %L1").arg(findLevel(origin.id)->number);
    case Origin::Kind::Daily:
        return Names::tr("Daily, %1")
            .arg(QLocale().toString(dailyDate(origin.id), Names::tr("d MMM", "date format")));
    }
    Q_UNREACHABLE();
}

ChapterText chapterText(const QString &chapterId)
{
    const QHash<QString, ChapterText> chapters{
        {"first-light", {Names::tr("First Light"), Names::tr("Learn what one press does.")}},
        {"overlaps", {Names::tr("Overlaps"), Names::tr("Where two presses meet, they cancel.")}},
        {"mirrors", {Names::tr("Mirrors"), Names::tr("Try the same presses on both sides.")}},
        {"pinwheels", {Names::tr("Pinwheels"), Names::tr("These look the same upside down.")}},
        {"signs", {Names::tr("Signs"), Names::tr("Plan with pencil marks: right-click.")}},
        {"deep-night",
         {Names::tr("Deep Night"), Names::tr("Up to the hardest that 5 × 5 can be.")}},
        {"small-rooms",
         {Names::tr("Small Rooms"), Names::tr("Little boards are nearly all edge.")}},
        {"wide-halls",
         {Names::tr("Wide Halls"), Names::tr("More room, and more to keep track of.")}},
        {"gallery", {Names::tr("Gallery"), Names::tr("The goal is a picture, not the dark.")}},
        {"masterworks", {Names::tr("Masterworks"), Names::tr("Every press has to count.")}},
        {"rings", {Names::tr("Rings"), Names::tr("The two ends of the row are neighbours.")}},
        {"wraparound", {Names::tr("Wraparound"), Names::tr("Every edge joins the opposite one.")}},
        {"islands", {Names::tr("Islands"), Names::tr("A hole is neither light nor button.")}},
        {"third-state",
         {Names::tr("The Third State"), Names::tr("Lights count up, and then go dark.")}},
        {"new-moves", {Names::tr("New Moves"), Names::tr("Other patterns than the plus.")}},
        {"tangles", {Names::tr("Tangles"), Names::tr("Odd wirings, and rules combined.")}},
    };
    return chapters.value(chapterId);
}

QString levelTip(const QString &levelId)
{
    const QHash<QString, QString> tips{
        {"first-light-01",
         Names::tr("Turn every light off. Press the middle one: it switches its neighbours too.")},
        {"first-light-02", Names::tr("At an edge, a press has only three neighbours to switch.")},
        {"first-light-03",
         Names::tr("Par is the fewest presses. Match it with no undo for three stars.")},
        {"first-light-04",
         Names::tr("A second press of a button only cancels the first. That is a repeat.")},
        {"first-light-09",
         Names::tr("A light that two presses reach is switched twice, and looks untouched.")},
        {"first-light-10", Names::tr("Sometimes the button to press is a dark one.")},
        {"rings-01", Names::tr("This row is a ring: its last light is next to its first.")},
        {"wraparound-01", Names::tr("A press at an edge reaches round to the opposite edge.")},
        {"islands-01", Names::tr("A press beside a hole has one light fewer to switch.")},
        {"third-state-01", Names::tr("A press adds 1 to each light, and after 2 comes dark.")},
        {"third-state-03",
         Names::tr("A button may be pressed twice. Only its third press is a repeat.")},
        {"third-state-07", Names::tr("These lights have four states: after 3 comes dark.")},
        {"new-moves-01", Names::tr("A press switches itself and its diagonal neighbours.")},
        {"new-moves-03", Names::tr("A press switches the whole 3 × 3 square around it.")},
        {"new-moves-05", Names::tr("A press switches its whole row and column.")},
        {"new-moves-07",
         Names::tr("A press switches itself and every light a knight's move away.")},
        {"tangles-01",
         Names::tr("Light the dotted cells. The map on each button shows what it switches.")},
        {"tangles-05", Names::tr("This pattern is lopsided. Point at a button to see it.")},
    };
    return tips.value(levelId);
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
