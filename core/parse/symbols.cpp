#include "core/parse/symbols.h"

#include "core/board/naming.h"

#include <algorithm>
#include <array>

namespace lightsout::parse {

namespace {

struct Spelling
{
    std::u32string_view name;
    Meaning meaning = Meaning::On;
};

using enum Meaning;

// clang-format off
constexpr auto spellings = std::to_array<Spelling>({
    {U"0", Off}, {U"1"}, {U"2"}, {U"3"}, {U"4"}, {U"5"}, {U"6"}, {U"7"}, {U"8"}, {U"9"},
    {U"10"}, {U"11"}, {U"12"}, {U"13"}, {U"14"}, {U"15"}, {U"16"}, {U"17"}, {U"18"},
    {U"19"}, {U"20"}, {U"21"}, {U"22"}, {U"23"}, {U"24"}, {U"25"}, {U"26"}, {U"27"},
    {U"28"}, {U"29"}, {U"30"}, {U"31"}, {U"32"}, {U"33"}, {U"34"}, {U"35"},
    {U"", Off}, {U"[ ]", Off}, {U"?"},
    {U"X"}, {U"*"}, {U"+"}, {U"#"}, {U"O"}, {U"●"}, {U"🟨"}, {U"💡"}, {U"🟡"}, {U"🌕"}, {U"🌑", Off},
    {U".", Off}, {U"-", Off}, {U"_", Off}, {U"~", Off}, {U"○", Off}, {U"⬛", Off}, {U"·", Off},
    {U"✅"}, {U"✓"}, {U"✔"}, {U"☑"}, {U"☒"}, {U"❌", Off}, {U"✗", Off}, {U"✘", Off}, {U"☐", Off},
    {U"Y"}, {U"N", Off}, {U"T"}, {U"F", Off},
    {U"on"}, {U"off", Off}, {U"yes"}, {U"no", Off}, {U"ja"}, {U"nein", Off},
    {U"true"}, {U"false", Off}, {U"wahr"}, {U"falsch", Off}, {U"verdadero"}, {U"falso", Off},
    {U"vrai"}, {U"faux", Off},
    {U"■", Unclear}, {U"□", Unclear}, {U"b", Unclear}, {U"w", Unclear}, {U"⬜", Unclear},
    {U"⚫", Unclear}, {U"⚪", Unclear}, {U"🟩", Unclear}, {U"🟦", Unclear}, {U"🟥", Unclear},
    {U"🟢", Unclear}, {U"🔵", Unclear}, {U"🔴", Unclear},
});

constexpr auto chatNames = std::to_array<std::pair<Text, Text>>({
    {u"yellow_square", u"🟨"}, {u"black_large_square", u"⬛"}, {u"white_large_square", u"⬜"},
    {u"green_square", u"🟩"}, {u"blue_square", u"🟦"}, {u"red_square", u"🟥"},
    {u"yellow_circle", u"🟡"}, {u"black_circle", u"⚫"}, {u"white_circle", u"⚪"},
    {u"green_circle", u"🟢"}, {u"blue_circle", u"🔵"}, {u"red_circle", u"🔴"},
    {u"bulb", u"💡"}, {u"white_check_mark", u"✅"}, {u"heavy_check_mark", u"✔"}, {u"x", u"❌"},
});
// clang-format on
static_assert(spellings.size() <= symbolCount && spellings[emptyCell].name.empty());

template <typename Matches>
std::optional<Symbol> findSpelling(Matches matches)
{
    const auto found = std::ranges::find_if(spellings, matches, &Spelling::name);
    return found == spellings.end() ? std::nullopt
                                    : std::optional(Symbol(found - spellings.begin()));
}

std::optional<Symbol> searchFor(char32_t character)
{
    return findSpelling([character](std::u32string_view name) {
        return name.size() == 1 && QChar::toLower(name.front()) == QChar::toLower(character);
    });
}

} // namespace

std::optional<Symbol> symbolOf(char32_t character)
{
    static const auto ascii = [] {
        std::array<std::optional<Symbol>, 128> table;
        for (char32_t code = 0; code < table.size(); ++code)
            table[code] = searchFor(code);
        return table;
    }();
    if (character < ascii.size())
        return ascii[character];
    return findSpelling(
        [&](std::u32string_view name) { return name == std::u32string_view(&character, 1); });
}

std::optional<Symbol> keywordOf(Text word)
{
    constexpr std::size_t longestKeyword = 9;
    if (word.size() < 2 || word.size() > longestKeyword)
        return std::nullopt;
    return findSpelling([word](std::u32string_view name) {
        return std::ranges::equal(
            name, word, [](char32_t a, char16_t b) { return b >= 'A' && a == (b | 0x20U); });
    });
}

std::optional<Symbol> symbolNamed(const QString &name)
{
    Text text = trimmed(textOf(name));
    if (const auto keyword = keywordOf(text); keyword || text.empty())
        return keyword;
    const char32_t character = takeCharacter(text);
    return text.empty() ? symbolOf(character) : std::nullopt;
}

std::optional<int> stateNamed(const QString &word, const QStringList &names)
{
    for (int state = 0; state < names.size(); ++state) {
        if (names[state].compare(word, Qt::CaseInsensitive) == 0)
            return state;
        if (const auto direction =
                word.size() == 1 && word[0].isSymbol() ? directionOf(word) : std::nullopt;
            direction && direction == directionOf(names[state]))
            return state;
    }
    return std::nullopt;
}

QStringList stateWords(const RuleChoice &choice)
{
    QStringList words = choice.chosenStateNames();
    const int states = choice.chosenStates().value_or(2);
    if (words.isEmpty() && states > maxDigitStates) {
        for (int value = 0; value < states; ++value)
            words << QString(QChar(digitOf(value)));
    }
    return words;
}

Meaning meaningOf(Symbol symbol)
{
    return spellings[symbol].meaning;
}

QString nameOf(Symbol symbol)
{
    return QString::fromUcs4(spellings[symbol].name.data(), std::ssize(spellings[symbol].name));
}

QString withEmojiForNames(Text text)
{
    constexpr std::size_t longestName = 24;
    QString replaced;
    std::size_t copied = 0;
    for (std::size_t at = text.find(':'); at != Text::npos; at = text.find(':', at + 1)) {
        const Text ahead = text.substr(at + 1, longestName);
        const std::size_t length = ahead.find(':');
        Text name = ahead.substr(0, length);
        name.remove_prefix(name.starts_with(u"large_") ? 6 : 0); // as Slack has it
        const auto known = std::ranges::find(chatNames, name, &std::pair<Text, Text>::first);
        if (length == Text::npos || known == chatNames.end())
            continue;
        replaced.append(QStringView(text.substr(copied, at - copied)))
            .append(QStringView(known->second));
        at += length + 1;
        copied = at + 1;
    }
    return copied > 0 ? replaced.append(QStringView(text.substr(copied))) : QString();
}

} // namespace lightsout::parse
