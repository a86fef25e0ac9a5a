#include "core/parse/statements.h"

#include "core/parse/entries.h"
#include "core/parse/settings.h"
#include "core/parse/source_code.h"
#include "core/parse/titles.h"

#include <QRegularExpression>

#include <algorithm>

namespace lightsout::parse {

namespace {

using Position = Statements::Position;

/// Refuses a cell such as #REF!, which would otherwise start a comment.
void refuseSpreadsheetError(Text line)
{
    // #REF!, #DIV/0!, #¡VALOR!, #NAME?, #N/A and its translations, and LibreOffice's Err:502.
    static const QRegularExpression form(
        R"((?:^|[\s,;|"])(#[¡¿]?\p{Lu}[\p{Lu}/0_]+[!?]|#N/?[ADV]|Err:5\d\d)(?=$|[\s,;|"]))");
    line = line.substr(0, judgedLength);
    if (const auto match = form.match(holdsAnyOf(line, u"#:") ? stringOf(line) : QString());
        match.hasMatch()) {
        throw Refusal{
            {Errors::tr("“%1” is a spreadsheet's error value, not a light. Correct that cell.")
                 .arg(match.captured(1))},
            line.data() + match.capturedStart(1),
            true};
    }
}

/// "up" for "all up", and "off" for "turn off all the lights". Empty if that is no state.
Text soleWordOf(Text phrase, const QStringList &states)
{
    std::vector<Token> tokens = tokensOf(phrase);
    const auto isState = [&](Text text) { return stateNamed(stringOf(text), states).has_value(); };
    std::erase_if(tokens, [&](const Token &token) {
        return token.isAnyOf(u".,;") || (wordOf(token).has(AroundState) && !isState(token.text));
    });
    if (tokens.empty())
        return {};
    const Text word = spanOf(tokens.front(), tokens.back());
    const bool isNumber =
        tokens[0].kind == Token::Number && word.size() == 2 && word.data() > phrase.data();
    const bool isKnown = isNumber || wordOf(tokens[0]).has(AllOn | AllOff) || tokens[0].is(u"same")
                         || (word.size() == 1 && (isDigit(word[0]) || word[0] >= u'←'));
    return isState(word) || (tokens.size() == 1 && isKnown) ? word : Text();
}

class StatementReader
{
public:
    StatementReader(Text text, QStringList states) : m_text(text), m_states(std::move(states)) {}

    Statements read()
    {
        lookAhead();
        for (const Text all = m_text; !m_text.empty();) {
            const Text whole = takeLine(m_text);
            m_fromLine = all.substr(between(all, whole).size());
            const Text line = withoutComment(whole, m_states);
            if (trimmed(line).empty() && line.size() < whole.size())
                continue;
            if (trimmed(line).empty() && !holdsAnyOf(line, u"\t")) {
                rows().widenGap(Gap::BlankLine);
                ++rows().next.blankLines;
            } else {
                readLine(line);
            }
        }
        settleEntries(m_entries, m_states, m_found);
        for (const Text comment : m_comments)
            readComment(comment);
        return std::move(m_found);
    }

private:
    Segments &rows() { return m_open->rows; }

    /// A board alone gets the classic rules by default, so a comment on its rules has to be heard.
    void readComment(Text comment)
    {
        const bool isLegend = addLegend(comment.substr(1), m_found);
        const bool isRowOfDigits = holdsAnyOf(comment, u"01") && holdsOnly(comment, u"01/%, \t");
        const bool statesRule = m_found.statement.empty() && !isLegend && hasRole(comment, Rule);
        m_found.skipped.push_back(
            {comment, isRowOfDigits || statesRule ? notUnderstood().message : QString()});
    }

    /// Finds what other lines depend on, and the comments, which may also stand inside a matrix.
    void lookAhead()
    {
        std::size_t count = 0;
        for (Text rest = m_text; !rest.empty();) {
            const Text line = takeLine(rest);
            count += line.empty() ? 0 : 1;
            checkLineCount(count);
            refuseSpreadsheetError(line);
            if (!holdsOnly(line, u"+-| \t"))
                m_mostBars = std::max(m_mostBars, barsIn(line));
            if (const Text first = withoutBullet(line);
                wordOf(firstToken(first.substr(0, judgedLength))).key == Key::States) {
                RuleChoice stated;
                const std::optional<Setting> setting = asSetting(withoutComment(first));
                if (setting && chooseStates(stated, namesIn(setting->value))
                    && (m_states.isEmpty() || !stated.stateNames.isEmpty()))
                    m_states = stateWords(stated);
            }
        }
        for (Text rest = m_text; !rest.empty();) {
            const Text line = takeLine(rest);
            if (const Text comment = trimmed(line.substr(withoutComment(line, m_states).size()));
                !comment.empty())
                m_comments.push_back(comment);
        }
    }

    void readLine(Text line)
    {
        const Text content = trimmed(line);
        const Text statement = withoutBullet(line);
        const std::optional<Entry> entry = asEntry(statement);
        if (const std::optional<Setting> setting = asSetting(statement)) {
            readSetting(*setting);
        } else if (const std::vector<Entry> values = asValues(statement); !values.empty()) {
            for (const Entry &value : values)
                m_entries.push_back({value, m_open});
        } else if (entry && !startsMatrix(entry->rest)) {
            readEntry(*entry);
        } else if (readMatrix(line)) {
            return;
        } else if (isMarkup(content)) {
            rows().widenGap(Gap::Boundary);
        } else if (isDrawn(content, m_mostBars)) {
            // Between two rows, a line of = could be a row itself or the end of a board.
            rows().widenGap(holdsOnly(content, u"=") ? Gap::Boundary : Gap::None);
            rows().next.afterDrawnLine = true;
            rows().next.titleLength = 0;
        } else if (content.ends_with('=')) {
            readCaption(content);
        } else if (!content.ends_with(':') && isRow(line, m_states)) {
            rows().add(line);
        } else {
            passHeading(content);
            m_entries.push_back({{.line = content}, m_open});
        }
    }

    void passHeading(Text heading)
    {
        rows().widenGap(Gap::Boundary);
        rows().next.titleLength = heading.size();
    }

    /// "A: [1, 2]" lists lights, but "A: [[1, 0], [0, 1]]" and "A: [1 0; 0 1]" are boards.
    bool startsMatrix(Text rest) const
    {
        return !rest.starts_with('(') && findCode(rest, m_states) == 0
               && (!holdsAnyOf(rest, u"]}") || holdsAnyOf(rest.substr(1), u"[{;'0"));
    }

    /// Whether it is a row is settled later, so until then it is among both.
    void readEntry(const Entry &entry)
    {
        if (couldBeLabelledRow(entry, m_states))
            rows().add(entry.line);
        else
            passHeading(entry.line);
        m_entries.push_back({entry, m_open});
    }

    /// A matrix may go on over the next lines.
    bool readMatrix(Text line)
    {
        const std::optional<std::size_t> start = findCode(line, m_states);
        if (!start)
            return false;
        readCaption(trimmed(line.substr(0, *start)));
        m_text = readCode(m_fromLine.substr(between(m_fromLine, line).size() + *start), rows());
        return true;
    }

    /// What stands before a matrix: source code such as "int b[5][5] =", or a title.
    void readCaption(Text caption)
    {
        static const QRegularExpression sageRing(
            R"(\b(?:GF|Zmod|Integers|IntegerModRing)\((\d+)\))");
        if (caption.empty() || isMarkup(caption))
            return;
        rows().widenGap(Gap::Boundary);
        if (const auto ring = sageRing.match(stringOf(caption)); ring.hasMatch())
            addSetting({caption, Key::States, caption,
                        caption.substr(ring.capturedStart(1), ring.capturedLength(1))});
        else if (!holdsAnyOf(caption, u"=(") && hasWord(caption))
            m_entries.push_back({{.line = caption}, m_open});
        else if (hasRole(caption, Play | Rule | Thing))
            m_found.skipped.push_back({caption, notUnderstood().message});
    }

    void readSetting(const Setting &setting)
    {
        m_open = setting.key == Key::Goal ? &m_found.goal : &m_found.start;
        passHeading(setting.line);
        if (setting.key != Key::Start && setting.key != Key::Goal) {
            addSetting(setting);
        } else if (setting.value.empty()) {
            notePosition(setting);
        } else {
            readValueOf(setting);
            m_open = &m_found.start;
            rows().widenGap(Gap::Boundary);
        }
    }

    void addSetting(const Setting &setting)
    {
        if (const std::optional<QString> fault = faultOf(setting)) {
            m_found.skipped.push_back({setting.line, *fault});
            return;
        }
        m_found.statement = m_found.statement.empty() ? setting.line : m_found.statement;
        if (setting.key == Key::Edges)
            std::ranges::copy(edgesIn(setting.value), std::back_inserter(m_found.edges));
        else if (!m_found.settings.emplace(setting.key, setting).second)
            refuse(setting.line, givenTwice(setting.name));
        if (setting.key == Key::Lights && !std::ranges::all_of(setting.value, isDigit))
            m_found.lightNames = namesIn(setting.value);
    }

    /// Reads what stands beside "start:" or "goal:".
    void readValueOf(const Setting &setting)
    {
        const Text word = soleWordOf(setting.value, m_states);
        const bool hasCells = findCode(setting.value, m_states) || isRow(setting.value, m_states);
        const bool hasValues = !asValues(setting.value).empty();
        if (!hasCells && !hasValues && word.empty() && m_states.isEmpty()) {
            const QString why =
                Errors::tr("These words are not values. If they are the states, name those in the "
                           "order of a press, as in “states: north east south west”.");
            m_found.skipped.push_back({setting.line, isTitle(setting.line) ? QString() : why});
            return;
        }
        notePosition(setting);
        m_open->word = word;
        rows().next.titleLength = 0;
        if (hasCells || hasValues)
            readLine(setting.value);
        else if (word.empty())
            rows().add(setting.value);
    }

    void notePosition(const Setting &setting)
    {
        // "Board:" and "lights =" only announce a board, and may stand above each of several.
        const bool announces = hasRole(setting.name, Heading | Thing);
        if (!m_open->line.empty() && !announces)
            refuse(setting.line, givenTwice(setting.name));
        m_open->line = setting.line;
        const bool hasOneRow =
            !setting.value.empty() && !findCode(setting.value, m_states) && !announces;
        if (m_found.statement.empty() && (setting.key == Key::Goal || hasOneRow))
            m_found.statement = setting.line;
    }

    /// What is left to read, and that with the present line before it.
    Text m_text;
    Text m_fromLine;
    QStringList m_states;
    std::ptrdiff_t m_mostBars = 0;
    Statements m_found;
    /// Where rows and values go.
    Position *m_open = &m_found.start;
    std::vector<PlacedEntry> m_entries;
    std::vector<Text> m_comments;
};

} // namespace

Statements readStatements(Text text, const QStringList &states)
{
    return StatementReader(text, states).read();
}

} // namespace lightsout::parse
