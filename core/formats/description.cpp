#include "core/formats/description.h"

#include "core/board/naming.h"
#include "core/formats/board_text.h"
#include "core/formats/notations.h"
#include "core/parse/description_reader.h"
#include "core/parse/questions.h"
#include "core/parse/refusal.h"
#include "core/parse/settings.h"

#include <QIODevice>

namespace lightsout {

namespace {

/// Far more than anyone writes. A longer description is refused before it is parsed.
constexpr qint64 maxDescriptionBytes = qint64{16} << 20;
/// A text's start shows whether it is a description.
constexpr qint64 descriptionStart = 1 << 16;

Error descriptionTooLarge()
{
    return {Errors::tr("As a description, it is larger than the limit of %L1 MB.")
                .arg(maxDescriptionBytes >> 20),
            Error::Kind::FileTooLarge};
}

parse::Statements statementsOf(parse::Text text, const ReadOptions &options)
{
    std::optional<parse::Statements> found = readGraphviz(text);
    if (!found)
        found = readMachine(text, options);
    return found ? std::move(*found)
                 : parse::readStatements(text, parse::stateWords(options.rules));
}

/// Throws a Refusal.
Reading<LoadedGame> gameFrom(parse::Text text, const ReadOptions &options)
{
    const bool isLarge = std::ssize(text) > maxDescriptionBytes;
    if (isLarge && startsDescription(text, options))
        return descriptionTooLarge();
    parse::Statements found = statementsOf(text, options);
    if (isLarge && !found.statement.empty())
        return descriptionTooLarge();
    const std::vector<PassedOver> passedOver = parse::passedOverIn(text, found.skipped);
    if (const auto question = questions::aboutUnread(passedOver, options))
        return *question;
    if (options.secondIsGoal && found.statement.empty()) {
        found.goal = {.line = text, .rows = found.start.rows};
        found.statement = text;
    }
    found.goal.rows.legend = found.start.rows.legend;
    if (!found.statement.empty())
        return LoadedGame{Game(parse::puzzleFrom(found, options)), passedOver,
                          &formatNamed("description")};
    if (found.start.rows.list.empty() && !passedOver.empty()) {
        return Error{
            Errors::tr("There are only words here, and no rows of lights such as 0 and 1."),
            Error::Kind::NoBoard, passedOver.front().line};
    }
    Reading<LoadedGame> read =
        withChosenRules(parse::readBoard(found.start.rows, options), options);
    return read ? LoadedGame{read.take().game, passedOver, &formatNamed("text")} : read;
}

/// If one name needs quotation marks then all get them, or neighbours could run together into it.
class NameWriter
{
public:
    explicit NameWriter(const Design &design)
        : m_design(design)
        , m_quote(std::ranges::any_of(allNames(design).mid(0, design.rules.lightCount()),
                                      parse::needsQuotes))
    {
    }

    QString operator()(Cell cell) const
    {
        const QString name = nameOf(cell, m_design);
        return (m_quote && m_design.rules.isLight(cell)) || parse::needsQuotes(name)
                   ? u'"' + name + u'"'
                   : name;
    }

    QString list(const auto &cells) const
    {
        QStringList names;
        for (const Cell cell : cells)
            names << (*this)(cell);
        return names.join(u' ');
    }

private:
    const Design &m_design;
    bool m_quote;
};

QString stateList(QStringList names)
{
    for (QString &name : names)
        name = name.compare("and", Qt::CaseInsensitive) == 0 ? u'"' + name + u'"' : name;
    return names.join(u' ');
}

/// What follows the key: one row on its line, and several below it.
QString valuesText(const Board &board, const Design &design, const std::set<Cell> &uncounted = {})
{
    const Rules &rules = design.rules;
    // A row that starts with a hole and goes on in words would read as a comment.
    const auto isNumber = [](const QString &name) { return name.front().isDigit(); };
    const bool inWords =
        !design.appearance.stateNames.isEmpty()
        && (rules.lightCount() == rules.lightSize().cellCount() || rules.states > maxDigitStates
            || std::ranges::any_of(design.appearance.stateNames, isNumber));
    QString text;
    if (inWords || rules.states > maxDigitStates || !uncounted.empty()) {
        const auto wordFor = [&](Cell cell) -> QString {
            if (!rules.hasCell(cell) || uncounted.contains(cell))
                return rules.hasCell(cell) ? "?" : "#";
            if (inWords)
                return nameOfState(board.at(cell), design);
            // A number alone in its row would read as several digits.
            return rules.size.width == 1 ? QString(QChar(digitOf(board.at(cell))))
                                         : QString::number(board.at(cell));
        };
        for (const std::vector<Cell> &row : writtenRows(design, Values::Lights)) {
            QStringList words;
            for (const Cell cell : row)
                words << wordFor(cell);
            text += words.join(u' ') + u'\n';
        }
    } else {
        text = QString::fromLatin1(shapedText(board, design));
    }
    return (rules.lightSize().height > 1 || text.contains(u'#') ? u'\n' : u' ') + text.chopped(1);
}

/// Empty unless every wire between two nodes goes both ways, and all or none change themselves.
QStringList edgeLines(const Rules &rules, const NameWriter &written)
{
    if (rules.shapeInfo().links != ShapeInfo::Links::Edges || !rules.locked.empty()
        || rules.wiring().hasAmounts())
        return {};
    QStringList edges;
    std::set<bool> changeThemselves;
    for (const Cell node : rules.lights()) {
        const std::vector<Cell> reached = rules.lightsOf(node);
        changeThemselves.insert(std::ranges::binary_search(reached, node));
        for (const Cell other : reached) {
            if (!std::ranges::binary_search(rules.lightsOf(other), node))
                return {};
            if (node < other)
                edges << written(node) + u'-' + written(other);
        }
    }
    if (edges.isEmpty() || changeThemselves.size() > 1)
        return {};
    const QStringList lines{"edges: " + edges.join(u' ')};
    return changeThemselves.contains(true) ? lines : lines + QStringList{"self: no"};
}

QStringList buttonLines(const Design &design, const Wiring &wiring, const NameWriter &written)
{
    const Rules &rules = design.rules;
    QStringList lines;
    if (!rules.hasLevers())
        lines << "self: no";
    for (const Cell button : rules.size.cells()) {
        if (!rules.hasCell(button) || rules.isLever(button) != rules.hasLevers())
            continue;
        QStringList lights;
        for (const auto &[light, amount, sets] : wiring.wires[rules.size.indexOf(button)]) {
            const QString name = written(light);
            // Without the space, "1-3" could be a range.
            const QString gap = amount < 0 && nameOf(light, design).toInt() > 0 ? " " : "";
            if (rules.isLight(light) && sets)
                lights << name + u'=' + nameOfState(amount, design);
            else if (rules.isLight(light))
                lights << name + (amount == 1 ? QString() : gap + QString::asprintf("%+d", amount));
        }
        lines << written(button) + ": " + (lights.isEmpty() ? "nothing" : lights.join(", "));
    }
    return lines;
}

} // namespace

Reading<LoadedGame> readWrittenPuzzle(parse::Text text, const ReadOptions &options)
{
    const QString withEmoji = parse::withEmojiForNames(text);
    if (!withEmoji.isNull())
        text = parse::textOf(withEmoji);
    try {
        return gameFrom(text, options);
    } catch (parse::Refusal &refusal) {
        refusal.locateIn(text);
        return refusal.question ? Reading<LoadedGame>(*refusal.question) : refusal.error;
    }
}

bool startsDescription(parse::Text text, const ReadOptions &options)
{
    text = text.substr(0, descriptionStart);
    if (startsGraphviz(text) || isMachine(text.substr(0, text.find_first_of(u"\r\n"))))
        return true;
    try {
        return !parse::readStatements(text, parse::stateWords(options.rules)).statement.empty();
    } catch (const parse::Refusal &) {
        return false;
    }
}

Attempt refuseLargeDescription(QIODevice &device, const ReadOptions &options)
{
    if (device.size() > maxDescriptionBytes
        && startsDescription(parse::textOf(parse::decoded(device.peek(descriptionStart))), options))
        return descriptionTooLarge();
    return std::nullopt;
}

std::optional<Error> descriptionRefusal(const Design &design)
{
    const Rules &rules = design.rules;
    qsizetype longestValue = rules.states > maxDigitStates ? 3 : 1;
    for (const QString &name : design.appearance.stateNames)
        longestValue = std::max(longestValue, name.toUtf8().size() + 1);
    qint64 bytes = 2 * (longestValue * rules.size.cellCount() + rules.size.height);
    if (const auto *wiring = std::get_if<Wiring>(&rules.reach)) {
        for (const Wire &wire : wiring->wires | std::views::join)
            bytes += nameOf(wire.light, design).toUtf8().size() + 4;
    }
    // The names and the settings take up to a megabyte more.
    return bytes + (1 << 20) < maxDescriptionBytes ? std::nullopt
                                                   : std::optional(descriptionTooLarge());
}

QByteArray writeDescription(const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;
    const auto *wiring = std::get_if<Wiring>(&rules.reach);
    QStringList lines;
    const NameWriter written(puzzle);
    const auto addIf = [&lines](bool wanted, const char *key, const QString &value) {
        if (wanted)
            lines << key + (": " + value);
    };
    addIf(rules.shape != defaultShape, "shape", rules.shapeInfo().key);
    addIf(rules.states > 2 && puzzle.appearance.stateNames.isEmpty(), "states",
          parse::mayCountFromOne(puzzle) ? stateList(countingFrom(0, rules.states))
                                         : QString::number(rules.states));
    addIf(!puzzle.appearance.stateNames.isEmpty(), "states",
          stateList(puzzle.appearance.stateNames));
    if (puzzle.appearance.form != Form::Tiles && puzzle.form() != Form::Tiles)
        lines << QString("look: ") + formKeys[int(puzzle.form())];
    else if (puzzle.appearance.arrows != areDirections(puzzle.appearance.stateNames))
        lines << (puzzle.appearance.arrows ? "look: arrows" : "look: lights");
    addIf(rules.bothWays, "ways", waysKeys.back());
    addIf(rules.endsStop, "ends", endsKeys.back());
    // A single name is quoted, or a number would be read as the count of the lights.
    if (puzzle.appearance.hasNames())
        lines << "lights: "
                     + (rules.lightCount() == 1 ? u'"' + allNames(puzzle).front() + u'"'
                                                : written.list(rules.lights()));
    if (!wiring && rules.reach != Reach(Pattern::plus()))
        lines << "pattern: " + QString::fromStdString(reachText(rules.reach));
    addIf(rules.wrap, "wrap", "yes");
    addIf(!rules.locked.empty(), "locked", written.list(rules.locked));
    addIf(rules.order != PressOrder::Any, "presses",
          puzzle.darkFirst ? parse::darkFirstWords : orderKeys[int(rules.order)]);

    lines << "start:" + valuesText(puzzle.initial, puzzle);
    if (puzzle.goalKind() == Goal::Kind::Same)
        lines << "goal: same";
    else if (puzzle.goal.isDark() && puzzle.appearance.stateNames.isEmpty()
             && rules.uncounted.empty())
        lines << "goal: off";
    else
        lines << "goal:" + valuesText(puzzle.goal.board(), puzzle, rules.uncounted);

    if (wiring) {
        const QStringList edges = edgeLines(rules, written);
        lines << (edges.isEmpty() ? buttonLines(puzzle, *wiring, written) : edges);
    }
    return lines.join(u'\n').toUtf8() + '\n';
}

} // namespace lightsout
