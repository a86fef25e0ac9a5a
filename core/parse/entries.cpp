#include "core/parse/entries.h"

#include "core/board/naming.h"
#include "core/parse/titles.h"

#include <QSet>

#include <algorithm>
#include <ranges>
#include <set>

namespace lightsout::parse {

namespace {

using Position = Statements::Position;

/// A name that every light has: "3", "B", "AB" or "r1c2".
bool isCountingName(const Token &token)
{
    const QString name = stringOf(token.text);
    return token.isName()
           && (name.size() == 1 || (name.size() <= 3 && name.isUpper())
               || token.kind == Token::Number || cellNamed(name.toLower()).row >= 0);
}

/// No list of lights has a 0, a repeat or a cell that is a mark.
bool isNoList(const Entry &entry)
{
    std::set<Text> seen;
    for (const Token &token : tokensOf(entry.rest)) {
        if (token.isName() && (token.text.starts_with('0') || !seen.insert(token.text).second))
            return true;
    }
    return seen.empty() || hasWord(entry.name)
           || holdsAnyOf(entry.rest.substr(0, entry.rest.size() - 1), u".#");
}

QString whyUnread(Text line)
{
    if (hasRole(line, Permutation))
        return permutingMoves() + u' ' + notUnderstood().message;
    return hasRole(line, Limit) ? limitOnPresses() + u' ' + notUnderstood().message
                                : notUnderstood().message;
}

/// The tokens of a button's list, without the values that it sets, as in "door=off".
std::vector<Token> withoutValues(Text list)
{
    std::vector<Token> tokens;
    bool isValue = false;
    for (const Token &token : tokensOf(list)) {
        if (!std::exchange(isValue, token.is(u"=")))
            tokens.push_back(token);
    }
    return tokens;
}

class EntrySorter
{
public:
    EntrySorter(std::vector<PlacedEntry> entries, const QStringList &states, Statements &found)
        : m_entries(std::move(entries))
        , m_states(states)
        , m_found(found)
    {
    }

    void sort()
    {
        for (Position *position : {&m_found.start, &m_found.goal}) {
            takeRows(*position);
            takeValues(*position);
        }
        QStringList names = m_found.lightNames;
        for (const Entry &value : m_found.start.values)
            names << bareName(value.name);
        for (const QString &name : std::as_const(names)) {
            for (const Token &token : tokensOf(textOf(name)))
                m_lightWords << stringOf(token.text).toLower();
        }
        takeButtons();
        // A line of several values has an entry for each.
        const auto placeOf = [](const PlacedEntry &placed) { return placed.entry.line.data(); };
        m_entries.erase(std::ranges::unique(m_entries, {}, placeOf).begin(), m_entries.end());
        for (const auto &[entry, position] : m_entries) {
            if (addLegend(entry.line, m_found))
                continue;
            refuseRowWithWords(entry.line, *position);
            m_found.skipped.push_back(
                {entry.line, isHarmless(entry) ? QString() : whyUnread(entry.line)});
        }
    }

private:
    /// Removes the entries for which this holds, and returns them.
    std::vector<Entry> take(const auto &holds)
    {
        std::vector<Entry> taken;
        for (const PlacedEntry &placed : m_entries | std::views::filter(holds))
            taken.push_back(placed.entry);
        std::erase_if(m_entries, holds);
        return taken;
    }

    /// Lines such as "1: 1 2" are rows if one of them lists no lights, or nothing else gives the
    /// board.
    void takeRows(Position &position)
    {
        const auto isLabelled = [&](const PlacedEntry &placed) {
            return placed.position == &position && couldBeLabelledRow(placed.entry, m_states);
        };
        std::set<const char16_t *> lines;
        bool areRows = false;
        for (const PlacedEntry &placed : m_entries | std::views::filter(isLabelled)) {
            lines.insert(placed.entry.line.data());
            areRows = areRows || isNoList(placed.entry);
        }
        const bool isAlone = lines.size() == position.rows.list.size() && m_found.edges.empty()
                             && std::ranges::none_of(m_entries, [this](const PlacedEntry &placed) {
                                    return isValue(placed.entry);
                                });
        const bool hasRowBesideKey =
            !position.line.empty() && !asSetting(position.line)->value.empty();
        if (!hasRowBesideKey && (areRows || isAlone))
            std::erase_if(m_entries, isLabelled);
        else
            std::erase_if(position.rows.list,
                          [&](const Segment &row) { return lines.contains(row.text.data()); });
    }

    bool isValue(const Entry &entry) const
    {
        const bool isState = (entry.rest.size() == 1 && isDigit(entry.rest[0]))
                             || keywordOf(entry.rest) || stateNamed(stringOf(entry.rest), m_states);
        return entry.verb.is(u"=")
               || (entry.verb.is(u":") && isState && !hasRole(entry.name, Heading));
    }

    /// "A: 1" could be a button too, and is a value only where values have no other form.
    void takeValues(Position &position)
    {
        if (!position.rows.list.empty() || !position.word.empty())
            return;
        for (const bool takesDigits : {false, true}) {
            if (!position.values.empty())
                break;
            position.values = take([&](const PlacedEntry &placed) {
                const Entry &entry = placed.entry;
                return placed.position == &position && isValue(entry)
                       && (takesDigits || entry.verb.is(u"=") || !isDigit(entry.rest[0]));
            });
        }
        if (m_found.statement.empty() && !position.values.empty())
            m_found.statement = position.values.front().line;
    }

    bool isOwnLight(const Token &token) const
    {
        return token.kind == Token::Quoted
               || (token.isName() && m_lightWords.contains(stringOf(token.text).toLower()));
    }

    /// Whether the entry shows by itself that it is a button, as "red: 3" does not.
    bool isPlainlyButton(const Entry &entry) const
    {
        const auto showsButton = [this](const Token &token) {
            return isOwnLight(token) || wordOf(token).has(Thing);
        };
        return !entry.verb.is(u":") || !hasWord(textOf(bareName(entry.name)))
               || isOwnLight(firstToken(entry.name))
               || std::ranges::any_of(tokensOf(entry.rest), showsButton);
    }

    /// Whether it has a plain name and a list of lights. A mistyped light among them is left to the
    /// reader of the wiring, which gives the right names.
    bool couldBeButton(const Entry &entry) const
    {
        const auto isLight = [this](const Token &token) {
            return isOwnLight(token) || isCountingName(token)
                   || wordOf(token).has(Itself | Nothing);
        };
        const auto has = [&](Text text, int roles) {
            return std::ranges::any_of(withoutValues(text), [&](const Token &token) {
                return !isLight(token) && wordOf(token).has(roles) && !wordOf(token).has(Filler);
            });
        };
        const auto isStranger = [&](const Token &token) {
            return token.kind == Token::Word && !isLight(token)
                   && !wordOf(token).has(Filler | Thing);
        };
        const bool hasOneWordName =
            firstToken(entry.name).text == entry.name && entry.verb.kind != Token::Word;
        // Export puts the buttons last, below the goal. There, "room: 1" is no title.
        const bool isExported = (m_found.setting(Key::Shape) || m_found.setting(Key::Self))
                                && !m_found.goal.line.empty()
                                && entry.line.data() > m_found.goal.line.data();
        const std::vector<Token> list = withoutValues(entry.rest);
        return !entry.verb.is(u"=") && std::ranges::any_of(list, isLight)
               && !has(entry.rest, Small | Play | Rule)
               && !has(entry.name, (isExported ? 0 : Heading) | (hasOneWordName ? 0 : Small | Play))
               && (std::ranges::none_of(list, isStranger) || isPlainlyButton(entry));
    }

    /// "Attempts: 3" above a board is no lever, but "red: 3" is one beside "blue: 1 2".
    void takeButtons()
    {
        const auto isButton = [this](const PlacedEntry &placed) {
            return couldBeButton(placed.entry);
        };
        int count = 0;
        bool isPlain = m_found.setting(Key::Shape) || m_found.setting(Key::Self);
        bool hasList = false;
        for (const PlacedEntry &placed : m_entries | std::views::filter(isButton)) {
            ++count;
            isPlain = isPlain || isPlainlyButton(placed.entry);
            hasList = hasList || tokensOf(placed.entry.rest).size() > 1;
        }
        if (!isPlain && (count < 2 || (!hasList && m_found.statement.empty())))
            return;
        for (const Entry &entry : take(isButton)) {
            m_found.buttons.push_back({bareName(entry.name), entry.rest, entry.verb.is(u"adds")});
            m_found.statement = m_found.statement.empty() ? entry.line : m_found.statement;
        }
    }

    /// A line such as "011 (edges wrap)" must not be offered as a title, or its row would vanish.
    void refuseRowWithWords(Text line, const Position &position) const
    {
        if (position.rows.list.empty())
            return;
        const std::size_t length = trimmed(position.rows.list.front().text).size();
        if (length > 1 && line.size() > length && isSpace(line[length])
            && !hasWord(line.substr(0, length), m_states) && !isTitle(line))
            refuse(line, {Errors::tr("This line begins with a row of lights. Put its words on a "
                                     "line of their own, or take them away.")});
    }

    /// Beside buttons, "Levers:" is a heading, and any other colon may be one more button.
    bool isHarmless(const Entry &entry) const
    {
        const auto isOwnName = [this](const Token &token) {
            return token.kind == Token::Word && !wordOf(token).has(Link)
                   && (isOwnLight(token) || stateNamed(stringOf(token.text), m_states));
        };
        if (std::ranges::any_of(tokensOf(entry.line), isOwnName))
            return false;
        if (m_found.buttons.empty())
            return isTitle(entry.line);
        const bool couldBeOne = !entry.rest.empty() && entry.verb.kind != Token::Word
                                && (!hasRole(entry.name, Heading) || !hasWord(entry.rest));
        return !couldBeOne && isTitle(entry.line.substr(0, entry.line.find_last_not_of(':') + 1));
    }

    std::vector<PlacedEntry> m_entries;
    const QStringList &m_states;
    Statements &m_found;
    /// The words in the names of the lights, in lower case.
    QSet<QString> m_lightWords;
};

} // namespace

bool couldBeLabelledRow(const Entry &entry, const QStringList &states)
{
    const std::vector<Token> label = tokensOf(entry.name);
    if (!entry.verb.is(u":") || hasWord(entry.rest, states) || holdsAnyOf(entry.rest, u"="))
        return false;
    const auto isAmount = [](char16_t sign, char16_t digit) {
        return (sign == '+' || sign == '-') && isDigit(digit);
    };
    const bool isOneValue =
        entry.rest.size() == 1 || keywordOf(entry.rest) || stateNamed(stringOf(entry.rest), states);
    if (label.size() == 2)
        return label[0].is(u"row") && label[1].kind == Token::Number;
    return label.size() == 1 && (label[0].kind == Token::Number || entry.name.size() == 1)
           && !isOneValue && std::ranges::adjacent_find(entry.rest, isAmount) == entry.rest.end();
}

bool addLegend(Text text, Statements &found)
{
    const std::size_t colon = text.find(':');
    const std::vector<Entry> values = asValues(trimmed(text.substr(colon + 1)));
    const auto isLegend = [](const Entry &value) {
        return symbolNamed(stringOf(value.name))
               && wordOf(firstToken(value.rest)).has(AllOn | AllOff);
    };
    if (values.empty() || !std::ranges::all_of(values, isLegend)
        || (colon != Text::npos && !isTitle(text.substr(0, colon))))
        return false;
    for (const Entry &value : values)
        found.start.rows.legend.push_back({value.name, wordOf(firstToken(value.rest)).has(AllOn)});
    return true;
}

void settleEntries(std::vector<PlacedEntry> entries, const QStringList &states, Statements &found)
{
    EntrySorter(std::move(entries), states, found).sort();
}

} // namespace lightsout::parse
