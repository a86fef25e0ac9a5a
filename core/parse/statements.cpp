#include "core/parse/statements.h"

#include "core/board/sizes.h"
#include "core/parse/prose.h"
#include "core/parse/refusal.h"
#include "core/parse/source_code.h"
#include "core/parse/state_names.h"
#include "core/parse/symbols.h"

#include <QRegularExpression>

// The grammar has three kinds of statement, each on one line:
//
//     KEY: TEXT           a setting, the start or the goal
//     NAME = VALUE        the value of one light; several may share a line, between commas
//     NAME VERB LIGHTS    a button, where a colon or an arrow counts as a verb
//
// Any other line is a comment, a remark, or a row of the start or the goal.

namespace lightsout::parse {

namespace {

constexpr auto keyWords =
    "states|lights|start|initial|board|goal|target|end|final|self|edges|shape|pattern|"
    "wrap|locked|presses|look";
constexpr auto verbWords = "toggles|affects|controls|changes|turns|flips|switches|rotates|adds";
constexpr auto fillerWords = "buttons?|levers?|lights?|lamps?|and|the|pressing|pulling";

/// In the pattern, KEYS, VERBS and FILLERS stand for those words, and NAME for a name of any
/// length.
QRegularExpression grammar(QString pattern)
{
    pattern.replace("KEYS", keyWords).replace("VERBS", verbWords).replace("FILLERS", fillerWords);
    pattern.replace("NAME", R"((?:"[^"]*"|[^":=,;]){1,200}?)");
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::UseUnicodePropertiesOption);
}

/// Without the words around it, unless it is in quotation marks or has no others.
QString bareName(const QString &written)
{
    static const QRegularExpression quoted = grammar(R"-("([^"]*)")-");
    static const QRegularExpression marks = grammar(R"([][()*])");
    if (const auto match = quoted.match(written); match.hasMatch())
        return match.captured(1);
    QStringList words = QString(written).remove(marks).simplified().split(u' ');
    if (!std::ranges::all_of(words, isFiller)) {
        while (isFiller(words.front()))
            words.removeFirst();
        while (isFiller(words.back()))
            words.removeLast();
    }
    return words.join(u' ');
}

/// The values in a text such as "A = 3, B = 1". Empty if it is something else.
std::vector<Statements::Entry> valuesIn(const Phrase &phrase)
{
    static const QRegularExpression value =
        grammar(R"(\G\s*(NAME)\s*=\s*([^][(){}\s,;.>]+)\s*(?:[,;]|\.?$))");
    std::vector<Statements::Entry> values;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : value.globalMatch(phrase.text)) {
        values.push_back({bareName(match.captured(1)), {match.captured(2), phrase.line}});
        end = match.capturedEnd();
    }
    return end == phrase.text.size() ? values : std::vector<Statements::Entry>();
}

/// "A -- B", but not the row "X -- X".
bool isBareEdge(const QString &line)
{
    static const QRegularExpression edge = grammar(R"(^(?![xo01 -]+$)\w+ -- \w+;?$)");
    return line.contains(edge);
}

class StatementReader
{
public:
    explicit StatementReader(QStringList stateNames) : m_stateNames(std::move(stateNames)) {}

    Statements read(Text text)
    {
        // Rows may be written in the names of the states, which any line may give.
        static const QRegularExpression states = grammar(R"(^states\s*[:=](.*))");
        std::vector<Phrase> lines;
        for (int number = 1; !text.empty(); ++number) {
            lines.push_back({withoutItsComment(takeLine(text), number), number});
            if (const auto match = states.match(lines.back().text.trimmed()); match.hasMatch())
                m_stateNames = namesIn({match.captured(1), number});
            if (number > mostLines)
                lines.back().refuse(
                    Errors::tr("It has more lines than the limit of %L1.").arg(mostLines));
        }
        if (m_stateNames.size() < 2 || m_stateNames.size() > maxStates
            || m_stateNames.contains(QString()))
            m_stateNames.clear();
        for (const Phrase &line : lines)
            readLine(line);
        takeValuesFromButtons();
        return std::move(m_found);
    }

private:
    static constexpr int mostLines = 50'000;

    QString withoutItsComment(Text line, int number)
    {
        static const QRegularExpression comment = grammar(R"(^\s*#+\s.*[\p{L}:])");
        const QString whole = stringOf(line);
        Text kept =
            whole.contains(comment) ? Text() : (whole.contains(u'"') ? line : withoutComment(line));
        if (kept.size() < line.size())
            m_found.passedOver.push_back(passedOver(line.substr(kept.size()), number));
        return stringOf(kept).remove(QChar(0xfe0f)).replace(u'−', u'-');
    }

    void readLine(const Phrase &line)
    {
        static const QRegularExpression bullet = grammar(R"(^[-*•>]\s+)");
        static const QRegularExpression key = grammar(R"(^(KEYS)\s*[:=]\s*(.*?)$)");
        static const QRegularExpression button = grammar(
            R"(^(?=[^:→]*?[\w"])(NAME)\s*(?::|->|=>|→|\b(?=(?:VERBS)\b))\s*(?:(VERBS)\b:?)?\s*+(.+)$)");
        const Phrase statement{line.text.trimmed().remove(bullet), line.line};
        if (statement.text.isEmpty())
            return;
        const QRegularExpressionMatch asButton = button.match(statement.text);
        if (const auto match = key.match(statement.text); match.hasMatch()) {
            readSetting(match.captured(1).toLower(), {match.captured(2), line.line});
        } else if (isBareEdge(statement.text)) {
            readEdges(statement);
        } else if (const auto values = valuesIn(statement); !values.empty()) {
            m_open->values.insert(m_open->values.end(), values.begin(), values.end());
        } else if (asButton.hasMatch() && !isLabelledRow(asButton.captured(3))) {
            readButton({bareName(asButton.captured(1)),
                        {asButton.captured(3), line.line},
                        asButton.captured(2).toLower() == "adds"});
        } else if (isRemark(statement.text)) {
            m_found.remarks.push_back(statement);
            return;
        } else {
            addRow(line);
        }
        m_found.firstLine = m_found.firstLine > 0 ? m_found.firstLine : line.line;
    }

    void readSetting(QString key, const Phrase &value)
    {
        key = key == "initial" || key == "board"
                  ? "start"
                  : (key == "target" || key == "end" || key == "final" ? "goal" : key);
        m_open = &m_found.start;
        m_inBlock = false;
        if (key == "edges") {
            readEdges(value);
            return;
        }
        if (!m_found.settings.emplace(key, value).second)
            value.refuse(Errors::tr("“%1” is given twice.").arg(key));
        if (key != "start" && key != "goal")
            return;
        Statements::Position &position = key == "goal" ? m_found.goal : m_found.start;
        if (position.isGiven())
            value.refuse(Errors::tr("“%1” is given twice.").arg(key));
        position.values = valuesIn(value);
        if (position.values.empty() && !value.text.isEmpty())
            position.rows = value;
        // A matrix may begin on this line and go on below.
        m_inBlock = value.text.isEmpty() || value.text.count(u'[') > value.text.count(u']');
        m_open = m_inBlock ? &position : m_open;
        m_lastRow = m_inBlock ? value.line : 0;
    }

    void readEdges(const Phrase &list)
    {
        static const QRegularExpression edge = grammar(
            R"(\G[][()\s,;.]*+(?|("[^"]*"|\w+)\s*[-–—]+\s*(?=("[^"]*"|\w+))(?:\2(?!\s*[-–—]))?|(?<=\()(\w+)\s*,\s*(\w+)(?=\))|(\w)(\w)\b)[][()\s,;.]*?(?:[][()\s,;.]*$)?)");
        qsizetype end = 0;
        for (const QRegularExpressionMatch &match : edge.globalMatch(list.text)) {
            m_found.edges.push_back(
                {match.captured(1).remove(u'"'), {match.captured(2).remove(u'"'), list.line}});
            end = match.capturedEnd();
        }
        if (end == 0 || end < list.text.size())
            list.refuse(Errors::tr("Write each edge as two names with a hyphen between them, as in "
                                   "“edges: A-B A-C”."));
    }

    void readButton(const Statements::Entry &entry)
    {
        if (m_inBlock && !m_open->rows && isValue(entry.rest.text)) {
            m_open->values.push_back(entry);
            return;
        }
        m_open = &m_found.start;
        m_inBlock = false;
        m_found.buttons.push_back(entry);
    }

    /// In a board, "2: 1 0 1" is a row. No list of lights has a 0 or a repeat.
    bool isLabelledRow(const QString &rest) const
    {
        static const QRegularExpression cells =
            grammar(R"(^(?=.*(?:[0.xo]|\b(\d)\b.*\b\1\b|\d{3}))(?:[\d.xo#][\s,]*){2,}$)");
        return m_inBlock && rest.left(judgedLength).contains(cells);
    }

    bool isValue(const QString &word) const
    {
        return (word.size() == 1 && word.front().isDigit()) || stateNamed(word, m_stateNames)
               || keywordOf(textOf(word));
    }

    bool isRemark(const QString &line) const
    {
        return (isProse(textOf(line)) || line.endsWith(u':')) && !findCode(textOf(line))
               && !isRowOfNames(line, m_stateNames);
    }

    /// The rows keep their distance, so that an error in one names the right line.
    void addRow(const Phrase &row)
    {
        if (!m_open->rows) {
            m_open->rows = row;
        } else if (m_lastRow == 0) {
            row.refuse(notUnderstood());
        } else {
            if (!m_found.remarks.empty() && m_found.remarks.back().line > m_lastRow)
                m_found.remarks.back().refuse(notUnderstood());
            m_open->rows->text +=
                QString(row.line - m_open->rows->line - m_open->rows->text.count(u'\n'), u'\n')
                + row.text;
        }
        m_lastRow = row.line;
    }

    /// Without any other start, "s1: up" gives a value. So does "A: 1", unless some button names a
    /// light by its number.
    void takeValuesFromButtons()
    {
        static const QRegularExpression number = grammar(R"((?<![+-])\b\d+\b)");
        if (m_found.start.rows || !m_found.edges.empty())
            return;
        const bool hasNumbers = std::ranges::any_of(m_found.buttons, [&](const auto &button) {
            return !button.isVector && !isValue(button.rest.text)
                   && button.rest.text.contains(number) && !button.rest.text.front().isLetter();
        });
        const bool digitsAreValues = !hasNumbers && m_found.start.values.empty();
        std::erase_if(m_found.buttons, [&](const Statements::Entry &entry) {
            const bool gives = !entry.isVector && isValue(entry.rest.text)
                               && (digitsAreValues || !entry.rest.text.front().isDigit());
            if (gives)
                m_found.start.values.push_back(entry);
            return gives;
        });
    }

    QStringList m_stateNames;
    Statements m_found;
    /// Where rows and values go.
    Statements::Position *m_open = &m_found.start;
    /// They follow a "start:" or a "goal:" that stands alone.
    bool m_inBlock = false;
    /// 0 where the open position is complete.
    int m_lastRow = 0;
};

} // namespace

void Phrase::refuse(const QString &message) const
{
    refuse(Error{message});
}

void Phrase::refuse(const Error &error) const
{
    throw Refusal{{error.message, error.kind, line}};
}

Likeness likenessToDescription(Text text, int states)
{
    static const QRegularExpression certain = grammar(
        R"(^start\s*[:=][\d\s,↑→↓←⬆➡⬇⬅\x{fe0f}]+$|^look\s*:\s*arrows$|^edges\s*:\s*\S|^[\w ]+:(?-i:(?=.*\b[ACDE]\b)(?:[\s,]*\b[A-Z]\b)+)$|^[\w ]+:\s*r\d+c\d|^\w+\s*(?:->|=>|→|\b(?:VERBS)\b)\W*(?:\d|(?-i:[A-Z])\b))");
    static const QRegularExpression block =
        grammar(R"(^(?:(start|initial)|goal|target|end|final)\s*[:=])");
    static const QRegularExpression numbered =
        grammar(R"(^(?!size|level|row|date)[\w ]+:\s*[1-9]\d?((?:[\s,]+[1-9]\d?)*)$)");
    static const QRegularExpression named = grammar(R"(^[\w ]+(?::|=|->|→|\b(?:VERBS)\b)\s*\S)");
    constexpr std::size_t longestJudged = 300;
    std::array<bool, 2> hasBlock{};
    int numberedWords = 0;
    bool hasList = false;
    bool possible = false;
    // "Start: 12" is a board of its own, but above the rows of a board it is a title.
    static const QRegularExpression numberedStart = grammar(R"(^start\s*[:=]\s*\d+$)");
    QStringList lightNames;
    QStringList namedLines;
    while (!text.empty()) {
        const Text line = trimmed(withoutComment(takeLine(text).substr(0, longestJudged)));
        if (std::ranges::none_of(line, [](char16_t c) {
                return c == ':' || c == '=' || c == '>' || c == '-' || c >= 'a';
            }))
            continue;
        const QString words = stringOf(line);
        if (Text rest = text; words.contains(numberedStart)
                              && std::ranges::count(takeLine(rest), u':') == 0
                              && !trimmed(text).empty()) {
            possible = true;
            continue;
        }
        if (statesRule(line, states) || words.contains(certain) || isBareEdge(words))
            return Likeness::Certain;
        if (const auto match = block.match(words); match.hasMatch())
            hasBlock[match.hasCaptured(1)] = true;
        if (const auto match = numbered.match(words);
            match.hasMatch() && isProse(line.substr(0, line.find(':')))) {
            ++numberedWords;
            hasList = hasList || match.capturedLength(1) > 0;
        }
        possible = possible || words.contains(named);
        if (words.startsWith("lights:", Qt::CaseInsensitive))
            lightNames = namesIn({words.section(u':', 1)});
        else if (namedLines.size() < maxCells && words.contains(named))
            namedLines << words;
    }
    const auto isUsed = [&](const QString &name) {
        return name.size() > 1 && !namedLines.filter(name, Qt::CaseInsensitive).isEmpty();
    };
    if (lightNames.size() > 1 && std::ranges::any_of(lightNames, isUsed))
        return Likeness::Certain;
    if ((hasBlock[0] && hasBlock[1]) || (numberedWords > 1 && hasList))
        return Likeness::Certain;
    return possible ? Likeness::Possible : Likeness::NoDescription;
}

Statements readStatements(Text text, QStringList stateNames)
{
    return StatementReader(std::move(stateNames)).read(text);
}

QStringList namesIn(const Phrase &list)
{
    static const QRegularExpression quoted = grammar(R"("[^"]*")");
    static const QRegularExpression betweenCommas = grammar(R"("[^"]*"|[^][(),"\s][^][(),"]*)");
    static const QRegularExpression betweenSpaces = grammar(R"("[^"]*"|[^]["()\s]+)");
    static const QRegularExpression around = grammar(R"(^and\s|^and$|\.$)");
    const bool hasCommas = QString(list.text).remove(quoted).contains(u',');
    QStringList names;
    for (const QRegularExpressionMatch &match :
         (hasCommas ? betweenCommas : betweenSpaces).globalMatch(list.text)) {
        if (const QString name = match.captured().trimmed().remove(around); !name.isEmpty())
            names << bareName(name);
        if (names.size() > maxCells)
            list.refuse(tooLarge(0));
    }
    return names;
}

bool needsQuotes(const QString &name)
{
    static const QRegularExpression plain =
        grammar(R"(^(?!(?:KEYS|VERBS|FILLERS|itself|nothing|none)$)[\p{L}\d]+$)");
    return !name.contains(plain);
}

bool isFiller(const QString &word)
{
    static const QRegularExpression filler = grammar("^(?:FILLERS)$");
    return word.contains(filler);
}

} // namespace lightsout::parse
