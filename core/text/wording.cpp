#include "core/text/wording.h"

#include "core/board/naming.h"
#include "core/levels/daily.h"
#include "core/text/names.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace lightsout {
namespace {

struct Wording
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::Wording)
};

/// From a number's logarithm to the base 10.
QString magnitudeText(double logarithm)
{
    QString exponent;
    for (const QChar digit : QString::number(qint64(logarithm + 1e-9)))
        exponent += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    const double leading = std::pow(10, logarithm - std::floor(logarithm + 1e-9));
    return Wording::tr("about %L1 × 10%2").arg(std::min(leading, 9.9), 0, 'f', 1).arg(exponent);
}

/// The number of all boards under the rules, divided by `divisor`, in words.
QString boardCountText(const Rules &rules, const Count &divisor)
{
    const double logarithm =
        double(rules.lightCount()) * std::log10(rules.states) - divisor.logarithm();
    if (logarithm > 18)
        return magnitudeText(logarithm);
    Count count = Count::power(rules.states, rules.lightCount() - divisor.factors.size());
    for (const int order : divisor.factors)
        count.factors.push_back(rules.states / order);
    return countText(count);
}

/// A number that chooses the same plural form, and fits in an int.
int pluralFormOf(const Count &count)
{
    return int(std::min<std::int64_t>(count.capped(), 1'000'000));
}

/// The start of a user's text, without anything that would act on a terminal.
QString excerptOf(QString text)
{
    static const QRegularExpression unprintable(R"(\p{C}+)");
    static const QRegularExpression emptyCells(R"(^[,;\s]+|[,;\s]+$)");
    static const QRegularExpression overflow("^(.{40}).+");
    return text.remove(emptyCells).replace(unprintable, " ").replace(overflow, "\\1…");
}

QString buttonName(const QString &name)
{
    return name.toInt() > 0 ? Wording::tr("button %1").arg(name) : name;
}

QString sideText(const QString &plate, int direction)
{
    return (direction < 0 ? Wording::tr("%1 left") : Wording::tr("%1 right")).arg(plate);
}

/// "B left twice".
QString pushText(const QString &plate, int times)
{
    return timesText(sideText(plate, times), std::abs(times));
}

QString goalAsRead(const Puzzle &puzzle)
{
    const std::optional<int> common = puzzle.goal.commonState(puzzle.rules);
    if (common && puzzle.form() != Form::Tiles)
        return Wording::tr("The goal is all at %1.").arg(stateText(*common, puzzle));
    if (common && (puzzle.appearance.hasFaces() || *common > 1))
        return Wording::tr("The goal is all %1.").arg(stateText(*common, puzzle));
    switch (puzzle.goalKind()) {
    case Goal::Kind::Off:
        return Wording::tr("The goal is all off.");
    case Goal::Kind::On:
        return Wording::tr("The goal is all on.");
    case Goal::Kind::Same:
        return Wording::tr("The goal is all the same.");
    case Goal::Kind::Picture:
        return Wording::tr("The goal is a picture.");
    }
    Q_UNREACHABLE();
}

} // namespace

QString pressesText(qint64 count)
{
    return Wording::tr("%L1 press(es)", nullptr, int(std::min<qint64>(count, 1'000'000'000)))
        .arg(count);
}

QString movesText(qint64 count)
{
    return Wording::tr("%Ln move(s)", nullptr, int(count));
}

QString timeText(std::chrono::milliseconds time)
{
    const std::chrono::hh_mm_ss parts(time);
    const auto twoDigits = [](auto part) {
        return QString("%1").arg(part.count(), 2, 10, QChar('0'));
    };
    if (time < std::chrono::hours(1))
        return QString::number(parts.minutes().count()) + u':' + twoDigits(parts.seconds());
    return QString::number(parts.hours().count()) + u':' + twoDigits(parts.minutes()) + u':'
           + twoDigits(parts.seconds());
}

QString countText(const Count &count)
{
    return count.capped() < Count::cap ? QLocale().toString(qint64(count.capped()))
                                       : magnitudeText(count.logarithm());
}

QString solutionsText(const Count &count)
{
    return Wording::tr("%1 solution(s)", nullptr, pluralFormOf(count)).arg(countText(count));
}

QString censusText(const ExactSolver &solver)
{
    const Rules &rules = solver.rules();
    const QString boards = boardCountText(rules, {});
    const Count &oneIn = solver.method().invariantCount();
    if (solver.nullity() == 0 && oneIn.factors.empty()) {
        return Wording::tr("There are %1 boards, and every one can be solved in exactly one way.")
            .arg(boards);
    }
    const Count &ways = solver.quietPatternCount();
    return Wording::tr("There are %1 boards. Of those, %2 can be solved, each in %3 way(s).",
                       nullptr, pluralFormOf(ways))
        .arg(boards, boardCountText(rules, oneIn), countText(ways));
}

QString repairText(const Repair &repair)
{
    const int lights = int(repair.change.litCells().size());
    return repair.minimal
               ? Wording::tr("Changing %Ln light(s) makes it solvable, and no fewer will do.",
                             nullptr, lights)
               : Wording::tr("Changing %Ln light(s) makes it solvable. Fewer might do, but none "
                             "were found.",
                             nullptr, lights);
}

QString readText(const Design &design)
{
    return Wording::tr("Read as %1, %2.").arg(boardName(design), rulesText(design.rules));
}

QString readText(const Puzzle &puzzle)
{
    return readText(puzzle.design()) + u' ' + goalAsRead(puzzle);
}

QString timesText(const QString &button, int times)
{
    if (times < 0)
        return timesText(Wording::tr("%1 back").arg(buttonName(button)), -times);
    // The count is in words, since a digit would be confusing beside a name that is a number.
    const QStringList forms{
        Wording::tr("%1 once"),        Wording::tr("%1 twice"),       Wording::tr("%1 three times"),
        Wording::tr("%1 four times"),  Wording::tr("%1 five times"),  Wording::tr("%1 six times"),
        Wording::tr("%1 seven times"), Wording::tr("%1 eight times"), Wording::tr("%1 nine times")};
    if (times > forms.size())
        return Wording::tr("%1 (%2 times)").arg(buttonName(button), QLocale().toString(times));
    return forms[times - 1].arg(buttonName(button));
}

QString stepText(Step step, const Design &design)
{
    const QString place = placeText(step.button, design);
    if (design.isLock())
        return Wording::tr("Push %1", "a step").arg(pushText(place, step.times));
    if (design.appearance.hasNames())
        return (design.rules.bothWays ? Wording::tr("Turn %1", "a step")
                                      : Wording::tr("Press %1", "a step"))
            .arg(timesText(place, step.times));
    const bool isCounted = design.rules.states > 2 || step.times != 1;
    return capitalised(isCounted ? timesText(place + u':', step.times) : place);
}

QString moveText(Press press, const Design &design)
{
    QString text = placeText(press.button, design);
    if (design.isLock())
        text = sideText(text, press.direction);
    else if (press.direction < 0)
        text = Wording::tr("%1 back").arg(text);
    return design.appearance.hasNames() ? text : capitalised(text);
}

QString lengthText(const Answer &plan, const Design &design)
{
    const int steps = design.rules.dependsOnValues() ? int(plan.steps().size()) : 0;
    QString presses = design.isLock() ? Wording::tr("%Ln push(es)", nullptr, int(plan.length()))
                                      : pressesText(plan.length());
    if (steps == 0 || steps == plan.length())
        return presses;
    return Wording::tr("%1 in %Ln step(s)", nullptr, steps).arg(presses);
}

QString instructionsText(const Answer &plan, const Design &design)
{
    const Rules &rules = design.rules;
    const bool isPlainOrder = rules.isOrdered() && !rules.dependsOnValues();
    QStringList steps;
    for (const auto [button, times] : plan.steps()) {
        const QString name = nameOf(button, design);
        if (design.isLock())
            steps << pushText(name, times);
        else
            steps << (isPlainOrder && times == 1 ? name : timesText(name, times));
    }
    if (design.isLock())
        return Wording::tr("Push in this order: %1.").arg(steps.join(", "));
    if (rules.isOrdered())
        return Wording::tr("Press in this order: %1.").arg(steps.join(", "));
    const QString last = steps.takeLast();
    return steps.isEmpty() ? Wording::tr("Press %1.").arg(last)
                           : Wording::tr("Press %1 and %2.").arg(steps.join(", "), last);
}

QString noOrderText(const Answer &answer)
{
    return answer.undecided
               ? Wording::tr("No order of presses was found before the search "
                             "stopped. There may still be one.")
               : Wording::tr("No order of presses that the rules allow leads to the goal.");
}

QString passedOverText(const std::vector<PassedOver> &parts)
{
    constexpr std::size_t mostNamed = 10;
    QStringList names;
    for (const PassedOver &part : std::span(parts).first(std::min(parts.size(), mostNamed))) {
        const QString text = excerptOf(part.text);
        if (part.isField)
            names << Wording::tr("the field “%1”").arg(text);
        else if (part.line > 0)
            names << Wording::tr("“%2” in line %1").arg(QString::number(part.line), text);
        else
            names << Wording::tr("“%1” at the end").arg(text);
    }
    if (parts.size() > mostNamed)
        names << Wording::tr("%Ln more", nullptr, int(parts.size() - mostNamed));
    return names.isEmpty() ? QString() : Wording::tr("Passed over: %1.").arg(names.join(", "));
}

QString lossesText(const Losses &losses)
{
    QStringList lost;
    if (losses.rules)
        lost << Wording::tr("the rules");
    if (losses.goal)
        lost << Wording::tr("the goal");
    if (losses.moves)
        lost << Wording::tr("the moves");
    return lost.isEmpty()
               ? QString()
               : Wording::tr("This format leaves out %1.").arg(QLocale().createSeparatedList(lost));
}

QString withCostOfHelp(const QString &text, const Game &game)
{
    const int cost = starsLostByHelp(game);
    return cost == 0 ? text : QString("%1 (−%2 ★)").arg(text, QLocale().toString(cost));
}

QString dailyResultText(const Game &daily, const Progress &progress)
{
    const Record record = progress.recordOf(daily.origin());
    const QDate date = dailyDate(daily.origin().id);
    QStringList result{QString(record.stars, u'★') + QString(maxStars - record.stars, u'☆')};
    if (record.moves && record.time)
        result << Wording::tr("%1, par %L2").arg(movesText(*record.moves)).arg(daily.origin().par)
               << timeText(*record.time);
    else
        result << Wording::tr("with help");
    if (record.isReplay)
        result << Wording::tr("replayed after seeing an answer");
    return QStringList{
        "Lights Out · " + date.toString(Qt::ISODate) + " · " + boardName(daily.rules()),
        result.join(" · "), Wording::tr("Streak: %Ln day(s)", nullptr, progress.streak(date))}
        .join(u'\n');
}

QString shortList(const QStringList &sentences)
{
    constexpr int mostShown = 12;
    QStringList shown = sentences.mid(0, mostShown);
    if (sentences.size() > mostShown)
        shown << Wording::tr("And %L1 more.").arg(sentences.size() - mostShown);
    return shown.join(u'\n');
}

QString goalText(const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;

    const std::optional<int> common = puzzle.goal.commonState(rules);
    const Goal::Kind kind = puzzle.goalKind();
    if (puzzle.form() == Form::Sliders)
        return kind == Goal::Kind::Same ? Wording::tr("Line up the plates, at any place.")
                                        : Wording::tr("Bring every plate into the band.");
    if (puzzle.form() == Form::Rings)
        return kind == Goal::Kind::Same ? Wording::tr("Line up the rings, in any direction.")
                                        : Wording::tr("Turn each ring to its mark.");
    if (kind == Goal::Kind::Same)
        return puzzle.appearance.arrows ? Wording::tr("Make every arrow point the same way.")
                                        : Wording::tr("Make every light the same.");
    if (common && (puzzle.appearance.hasFaces() || *common > 1))
        return Wording::tr("Bring them all to: %1.").arg(stateText(*common, puzzle));
    if (puzzle.appearance.hasFaces())
        return Wording::tr("Bring each to the mark in its corner, and the rest to: %1.")
            .arg(stateText(0, puzzle));
    if (kind == Goal::Kind::Off)
        return Wording::tr("Turn every light off.");
    if (kind == Goal::Kind::On)
        return puzzle.rules.states == 2 ? Wording::tr("Turn every light on.")
                                        : Wording::tr("Bring every light to 1.");
    if (puzzle.rules.states > 2)
        return Wording::tr("Bring each light to the number in its corner, and the rest to dark.");
    return Wording::tr("Light the dotted cells, and no others.");
}

} // namespace lightsout
